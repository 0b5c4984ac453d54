import type { ReactNode } from "react";

/** A road through the hills, towards the sun. */
export function Landscape(): ReactNode {
  return (
    <svg aria-hidden="true" viewBox="0 0 240 84" fill="none" className="h-16 sm:h-24" strokeLinecap="round">
      <circle cx="158" cy="30" r="17" className="fill-sun/85" />
      <g className="stroke-accent" strokeWidth="1.5" strokeLinejoin="round">
        <path d="M116 64l36-27 14 11 12-8 32 24" className="fill-paper" />
        <path d="M34 64l30-28 12 10 26-34 50 52" className="fill-accent-wash" />
        <path d="M90 28l8 6 6-7 9 5 4-4M12 64h216" />
        <path d="M58 78h96c14 0 20-3 24-8" strokeDasharray="0.1 6" strokeWidth="2" />
      </g>
      <circle cx="48" cy="78" r="3" className="fill-warm" />
    </svg>
  );
}
