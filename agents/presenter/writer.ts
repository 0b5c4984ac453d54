/** Writes a reply in pieces, with line breaks between its paragraphs and none around it. */
export interface Writer {
  /** Each on a line of its own. */
  lines(lines: string[]): void;
  /** Runs on from the last sentence that ran. It may begin with its own space or line break. */
  run(sentence: string): void;
}

export function createWriter(send: (delta: string) => void): Writer {
  let last: "nothing" | "line" | "sentence" = "nothing";
  const onNewLine = (text: string): string => (last === "nothing" ? "" : "\n") + text.trimStart();
  return {
    lines(lines) {
      if (lines.length === 0) return;
      send(onNewLine(lines.join("\n")));
      last = "line";
    },
    run(sentence) {
      send(last === "sentence" ? sentence : onNewLine(sentence));
      last = "sentence";
    },
  };
}
