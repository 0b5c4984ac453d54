/** A stop ends a sentence only before a space, since "553.5" and "a.m." hold stops too. */
const END =
  /[。！？]+[”’）]*(?=[^。！？”’）])|(?<!\b[ap]\.m|\b[A-Z]|\b(?:St|Mt|No|approx)|^\s*\d+)[.!?]+["”’)]*(?=\s)|(?<=\S)(?=\n)/;

export interface SentenceSplitter {
  push(delta: string): void;
  /** Gives out what is left, when it is known to be whole. */
  end(): void;
}

/** Cuts streaming text into sentences. Each keeps the white space before it, and loses Markdown's marks. */
export function splitSentences(onSentence: (sentence: string) => void): SentenceSplitter {
  let pending = "";
  function give(length: number): void {
    const sentence = pending
      .slice(0, length)
      .replace(/[*`]|(?<=^\s*)#+ /g, "")
      .replace(/^\s*\n\s*/, "\n");
    pending = pending.slice(length);
    if (sentence.trim()) onSentence(sentence);
  }
  return {
    push(delta) {
      pending += delta;
      for (let end = END.exec(pending); end; end = END.exec(pending)) give(end.index + end[0].length);
    },
    end: () => give(pending.length),
  };
}
