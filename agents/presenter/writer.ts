/** Writes a reply in pieces, with line breaks between its paragraphs and none around it. */
export interface Writer {
  /** Writes each of these on a line of its own. */
  lines(lines: string[]): void;
  /** Adds a model's sentence to the one before. It may begin with its own space or line breaks. */
  run(sentence: string): void;
  hasBegun(): boolean;
}

/** In Markdown, a line right under a table's row or a list's item would become a part of it. */
const ENDS_IN_BLOCK = /(?:^|\n) *(?:\||[-*+] |\d+[.)] )[^\n]*$/;

export function createWriter(send: (delta: string) => void): Writer {
  let isRunning = false;
  let written = "";
  function write(text: string, isSentence: boolean): void {
    const gap = ENDS_IN_BLOCK.test(written) ? "\n\n" : "\n";
    // The planner's words and the prose are written apart, so neither has the space between them.
    const space = /[.!?]$/.test(written) && /^[A-Z*]/.test(text) ? " " : "";
    const delta = isRunning && isSentence ? space + text : (written && gap) + text.trimStart();
    isRunning = isSentence;
    written += delta;
    send(delta);
  }
  return {
    lines(lines) {
      if (lines.length > 0) write(lines.join("\n"), false);
    },
    run: (sentence) => write(sentence, true),
    hasBegun: () => written !== "",
  };
}
