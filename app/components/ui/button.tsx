import type { ComponentProps, ReactNode } from "react";

const TONES = {
  primary: "bg-accent text-on-accent hover:opacity-90",
  plain: "border bg-card hover:border-edge",
  danger: "bg-danger text-paper hover:opacity-90",
};
type Tone = keyof typeof TONES;

/** For a link that looks like a button. */
export function buttonStyle(tone: Tone): string {
  return `inline-flex h-9 shrink-0 items-center justify-center gap-2 rounded-lg px-3.5 font-medium text-sm transition-colors disabled:opacity-50 aria-disabled:opacity-70 ${TONES[tone]}`;
}

export function Button({ tone = "plain", ...props }: ComponentProps<"button"> & { tone?: Tone }): ReactNode {
  return <button type="button" className={buttonStyle(tone)} {...props} />;
}
