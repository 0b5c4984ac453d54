/** Prints a Markdown table, whose first column is words and whose others are figures. */
export function printTable(head: string[], rows: string[][]): void {
  const widths = head.map((title, column) => Math.max(4, title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string => {
    const padded = widths.map((width, column) => {
      const cell = cells[column] ?? "";
      return column === 0 ? cell.padEnd(width) : cell.padStart(width);
    });
    return `| ${padded.join(" | ")} |`;
  };
  const rule = widths.map((width, column) => (column === 0 ? "-".repeat(width) : `${"-".repeat(width - 1)}:`));
  console.log(`${[head, rule, ...rows].map(line).join("\n")}\n`);
}
