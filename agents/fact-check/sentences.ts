/** A stop ends a sentence only before a space, since "553.5" and "a.m." hold stops too. */
const END =
  /[。！？]+[”’）*]*(?=[^。！？”’）*])|(?<!\b[ap]\.m|\b[A-Z]|\b(?:St|Mt|No|approx|e\.g|i\.e|vs)|^\s*\**\d+)[.!?]+["”’)*]*(?=\s)|(?<=\S)[ \t\r]*(?=\n)/;
const LINE_END = /(?<=\S)[ \t\r]*(?=\n)/;

export const isTableRow = (sentence: string): boolean => /^\s*\|/.test(sentence);

export interface SentenceSplitter {
  push(delta: string): void;
  /** Gives out what is left, when it is known to be whole. */
  end(): void;
}

/** Cuts streaming Markdown into sentences, each with the white space before it. A table's row is one sentence. */
export function splitSentences(onSentence: (sentence: string) => void): SentenceSplitter {
  let pending = "";
  function nextEnd(): number | undefined {
    const end = (isTableRow(pending) ? LINE_END : END).exec(pending);
    if (!end) return undefined;
    const length = end.index + end[0].length;
    // Marks that open bold text belong to the next sentence.
    const isOpening = end[0].endsWith("**") && pending.slice(0, length).split("**").length % 2 === 0;
    return isOpening && !pending.slice(0, length - 2).includes("**") ? length - 2 : length;
  }
  function give(length: number): void {
    const sentence = pending
      .slice(0, length)
      .trimEnd()
      .replace(/`|(?<=^\s*)#+ /g, "")
      .replace(/^\s*\n\s*\n/, "\n\n");
    pending = pending.slice(length);
    if (sentence.trim()) onSentence(sentence);
  }
  return {
    push(delta) {
      pending += delta;
      for (let end = nextEnd(); end; end = nextEnd()) give(end);
    },
    end: () => give(pending.length),
  };
}
