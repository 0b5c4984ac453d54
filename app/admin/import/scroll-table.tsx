import type { ReactNode } from "react";

export function ScrollTable({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <section aria-label={label} tabIndex={0} className="relative max-h-[28rem] overflow-auto rounded-xl border">
      <table className="w-full text-left text-sm [&_:is(td,th)]:px-3 [&_:is(td,th)]:py-1.5 [&_tbody_tr]:border-t [&_th]:whitespace-nowrap [&_th]:font-medium [&_thead]:sticky [&_thead]:top-0 [&_thead]:bg-wash">
        {children}
      </table>
    </section>
  );
}
