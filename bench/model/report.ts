import { median } from "../median";
import { printTable } from "../table";
import type { Answered, Outcome } from "./play";

const COMMONEST = 5;

export function printReport(outcomes: Outcome[]): void {
  const answered = outcomes.filter((outcome) => outcome.end === "answered");
  const count = (end: Outcome["end"]): string => String(outcomes.filter((outcome) => outcome.end === end).length);
  const share = (holds: (outcome: Answered) => boolean): string =>
    `${Math.round((100 * answered.filter(holds).length) / outcomes.length)}%`;
  const planned = (...verdicts: Answered["modelPlan"][]): string =>
    share(({ modelPlan }) => verdicts.includes(modelPlan));
  const total = (of: (outcome: Answered) => number): number => answered.reduce((sum, next) => sum + of(next), 0);

  printTable(
    ["Measure", "Result"],
    [
      ["Messages", String(outcomes.length)],
      ["Crashes", count("crashed")],
      ["Hangs", count("hung")],
      ["Turns in which a model call failed", String(total(({ modelFault }) => (modelFault ? 1 : 0)))],
      ["Valid plans, as written", planned("valid")],
      ["Valid plans, after repair", planned("valid", "repaired")],
      ["Valid plans, after the retry", planned("valid", "repaired", "retried")],
      ["Right, the model's own steps", share(({ isModelRight }) => isModelRight)],
      ["Right, the final plan", share(({ isRight }) => isRight)],
      ["Model's sentences shown", String(total(({ sentences }) => sentences))],
      ["Model's sentences dropped", String(total(({ dropped }) => dropped.length))],
      ["Invented figures shown", String(total(({ invented }) => invented.length))],
      ["Model calls a turn, mean", (total(({ modelCalls }) => modelCalls) / (answered.length || 1)).toFixed(2)],
      ["Seconds a turn, median", (median(answered.map(({ ms }) => ms)) / 1000).toFixed(1)],
    ],
  );

  const all = (of: (outcome: Answered) => string[] | string): string[] => answered.flatMap(of);
  printCommonest(
    "Failed calls",
    all(({ modelFault }) => modelFault ?? []),
  );
  printCommonest(
    "Faults in plans",
    all(({ faults }) => faults.map((fault) => fault.replace(/^step \d+: /, ""))),
  );
  printCommonest(
    "Repairs",
    all(({ repairs }) => repairs),
  );
  printCommonest(
    "Why sentences were dropped",
    all(({ dropped }) => dropped),
  );
}

function printCommonest(title: string, reasons: string[]): void {
  const counts = new Map<string, number>();
  for (const reason of reasons) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, COMMONEST);
  if (commonest.length === 0) return;
  console.log(`${title}:\n${commonest.map(([reason, times]) => `- ${times} × ${reason}`).join("\n")}\n`);
}
