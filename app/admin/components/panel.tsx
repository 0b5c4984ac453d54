import { type ReactNode, useId } from "react";

export function Panel({ title, hint, children }: { title: string; hint?: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className="min-w-0 rounded-2xl border bg-card p-4 shadow-card sm:p-5">
      <h2 id={id} className="font-semibold">
        {title}
      </h2>
      {hint && <p className="mt-0.5 text-muted text-xs">{hint}</p>}
      <div className="mt-3">{children}</div>
    </section>
  );
}
