export const SPREAD = ["Median, ms", "p95, ms", "Longest, ms"];

export function spreadOf(times: number[]): string[] {
  const sorted = times.toSorted((a, b) => a - b);
  return [0.5, 0.95, 1].map((share) => (sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN).toFixed(0));
}
