import type { Step } from "@/lib/coordinator/step";
import type { Reading, Situation } from "../reading";

/** Finds the skills that a message asks for, by their cues. It reads no arguments, so it is never sure. */
export function readMessage(text: string, { registry }: Situation): Reading {
  const lower = text.toLowerCase();
  const cued = registry.skills.filter(({ cues }) => [...cues.zh, ...cues.en].some((cue) => lower.includes(cue)));
  const steps = cued.map(({ id, args }, index): Step => {
    const missing = Object.keys(args).filter((name) => args[name]?.required);
    return { id: `s${index + 1}`, skill: id, args: {}, missing, after: [], state: "submitted" };
  });
  return { steps, sure: false, unapplied: [], problems: [] };
}
