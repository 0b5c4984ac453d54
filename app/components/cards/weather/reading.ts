/** A reading as a whole number, or a dash where the provider has none. */
export function formatReading(value: number | null, unit = ""): string {
  return value === null ? "–" : `${Math.round(value)}${unit}`;
}
