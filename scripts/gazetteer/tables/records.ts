/** Splits a table into its lines, and each line into its fields. */
export function records(table: string): string[][] {
  const lines = table.trim().split("\n");
  return lines.map((line) => line.split("|"));
}
