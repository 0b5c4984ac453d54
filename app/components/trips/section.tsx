import { type ReactNode, useId } from "react";

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <h2 id={id} className="mb-2 px-1 font-medium text-muted text-sm">
        {title}
      </h2>
      <ul className="divide-y overflow-clip rounded-2xl border bg-card shadow-card">{children}</ul>
    </section>
  );
}
