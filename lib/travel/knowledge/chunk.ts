/** A piece of a document: a paragraph before `chunk`, and a passage after it. */
export interface Block {
  section?: string;
  page?: number;
  text: string;
}

/**
 * The longest passage, in Chinese characters. It fits what the local embedding model reads, and is short enough to show
 * whole.
 */
const MAX_SIZE = 150;
/** A shorter paragraph, such as an item of a list, says too little alone. */
const MIN_SIZE = 20;
const LETTERS_PER_CHARACTER = 3;

const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });

export function sizeOf(text: string): number {
  const others = text.replace(/\p{Script=Han}/gu, "").length;
  return text.length - others + others / LETTERS_PER_CHARACTER;
}

/** Splits a text into sentences, which give the text again when joined. */
export function sentencesOf(text: string): string[] {
  // A line at a time, since the segmenter slows down with the length of its input.
  return (text.match(/[^\n]{1,5000}\n?|\n/gu) ?? []).flatMap((line) =>
    [...segmenter.segment(line)].map(({ segment }) => segment),
  );
}

/** A sentence that is too long is cut at its commas and spaces, and failing those anywhere. */
function piecesOf(sentence: string): string[] {
  return sizeOf(sentence) <= MAX_SIZE ? [sentence] : (sentence.match(/[^,;，；、\s]{1,50}[,;，；、\s]?|./gsu) ?? []);
}

function split(block: Block): Block[] {
  const texts: string[] = [];
  for (const piece of sentencesOf(block.text).flatMap(piecesOf)) {
    const last = texts.at(-1);
    if (last !== undefined && sizeOf(last + piece) <= MAX_SIZE) texts[texts.length - 1] = last + piece;
    else texts.push(piece);
  }
  return texts.map((text) => ({ ...block, text: text.trim() })).filter(({ text }) => text);
}

/** Splits a block at the ends of list items first, since a cut by size alone could part a rule from its exception. */
function itemsOf(block: Block): Block[] {
  return block.text.split(/(?<=[.。])\n/).map((text) => ({ ...block, text }));
}

/**
 * Turns paragraphs into passages: long ones are cut between sentences, and short ones join a neighbour in their
 * section.
 */
export function chunk(blocks: Block[]): Block[] {
  const passages: Block[] = [];
  for (const block of blocks.flatMap(itemsOf).flatMap(split)) {
    const last = passages.at(-1);
    const isNeighbour = last && last.section === block.section && last.page === block.page;
    const sizes = [sizeOf(last?.text ?? ""), sizeOf(block.text)] as const;
    if (isNeighbour && Math.min(...sizes) < MIN_SIZE && sizes[0] + sizes[1] < MAX_SIZE) last.text += `\n${block.text}`;
    else passages.push(block);
  }
  return passages;
}
