// A document's headings, which give its title and each paragraph's section.
import type { Block } from "./chunk";
import { HEADING_MARK } from "./cite";

const MAX_HEADING = 100;
/** A numbered line with more characters or words than this is a clause rather than a heading. */
const [MAX_HAN, MAX_WORDS] = [20, 8];
/** The deepest level that a file's own styles can give. Headings that are only typed get the levels below it. */
const DEEPEST_STYLE = 10;
/** A question in a sheet of questions and answers is below any other heading. */
const QUESTION_DEPTH = 30;

export interface Paragraph {
  text: string;
  page?: number;
  /** A heading's level, with 1 the highest. */
  depth?: number;
}

export interface Outline {
  title?: string;
  blocks: Block[];
}

/**
 * Splits paragraphs into a title and blocks under their headings. An opening heading is the title, unless it is
 * numbered by hand or is one of several of its level.
 */
export function outlineOf(paragraphs: Paragraph[]): Outline {
  const [first, ...rest] = paragraphs;
  const { depth: top = 0 } = first ?? {};
  const headsQuestions = first && !top && isName(first.text) && rest[0]?.depth === QUESTION_DEPTH;
  const isTitle =
    headsQuestions || (top > 0 && top <= DEEPEST_STYLE && !rest.some(({ depth }) => depth && depth <= top));
  const headings: string[] = [];
  const blocks: Block[] = [];
  for (const { depth, ...paragraph } of isTitle ? rest : paragraphs) {
    if (depth) {
      headings.length = depth;
      headings[depth - 1] = paragraph.text.trim().slice(0, MAX_HEADING);
    } else blocks.push({ section: headings.filter(Boolean).join(HEADING_MARK) || undefined, ...paragraph });
  }
  return { title: isTitle ? first?.text.trim().slice(0, MAX_HEADING) : undefined, blocks };
}

const HAN_NUMBER = "[一二三四五六七八九十百]+";
const NUMBERINGS = [
  ...["(?:部分|[篇编])", "章", "节", "条"].map((unit) => new RegExp(`^第(?:${HAN_NUMBER}|\\d+)${unit}`)),
  ...["part", "chapter", "section", "article"].map((unit) => new RegExp(`^${unit} (?:\\d+|[IVX]+)\\b[.:]?`, "i")),
  new RegExp(`^${HAN_NUMBER}[、.．]`),
  new RegExp(`^[(（]${HAN_NUMBER}[)）]`),
  /^[IVX]+\. /,
  /^\d\d?\.\d\d?\.\d\d?\.?(?![\d.])/,
  /^\d\d?\.\d\d?\.?(?= |\p{Script=Han})/u,
  /^\d\d?[.、．)）](?!\d)/,
  /^[(（]\d\d?[)）]/,
  /^【(?=[^】]+】$)/,
];

export function isNumbered(text: string): boolean {
  return NUMBERINGS.some((pattern) => pattern.test(text));
}

/** Whether a line looks like a numbered heading, such as "一、退改规定" or "2. Refunds". */
export function isNumberedName(text: string): boolean {
  return NUMBERINGS.some(
    (pattern) => pattern.test(text) && !text.includes("\n") && isName(text.replace(pattern, "").trim()),
  );
}

function isName(text: string): boolean {
  if (text.length > MAX_HEADING || /[。，；！？;!]|[.,]$|[:：]./.test(text)) return false;
  return (text.match(/\p{Script=Han}/gu)?.length ?? 0) <= MAX_HAN && text.split(" ").length <= MAX_WORDS;
}

/**
 * Finds the headings that are only typed, such as "一、退改规定" and "2. Refunds", and a title above them. Each kind of
 * numbering is a level, below those that a file's own styles give.
 */
export function withTypedHeadings(paragraphs: Paragraph[]): Paragraph[] {
  const lines = paragraphs
    .filter(({ text }) => text.trim())
    .map((paragraph) => {
      const text = paragraph.text.trim();
      const numbering = NUMBERINGS.find((pattern) => pattern.test(text));
      return { paragraph, text, numbering, isShort: isName(numbering ? text.replace(numbering, "").trim() : text) };
    });
  const depths = new Map<Paragraph, number>();
  const open: RegExp[] = [];
  for (const [at, { paragraph, numbering, isShort }] of lines.entries()) {
    const [before, after] = [lines[at - 1], lines[at + 1]];
    if (paragraph.depth) open.length = 0;
    if (paragraph.depth || !numbering || !isShort || !after || after.paragraph.depth) continue;
    const level = open.includes(numbering) ? open.indexOf(numbering) : open.length;
    // A list's items follow one another, and a heading has something of its own under it.
    const isItem = after.numbering === numbering || (before?.numbering === numbering && !open.includes(numbering));
    const endsSection = open.slice(0, level).some((outer) => outer === after.numbering);
    if (isItem || endsSection || /^[a-z]/.test(after.text)) continue;
    open.splice(level, open.length, numbering);
    depths.set(paragraph, DEEPEST_STYLE + open.length);
  }
  const [first] = lines;
  const isTitle = depths.size > 0 && first?.isShort && !first.numbering && !/[:：]$/.test(first.text);
  if (isTitle && !first.paragraph.depth && !/^[a-z]/.test(lines[1]?.text ?? "")) depths.set(first.paragraph, 1);
  return paragraphs.map((paragraph) =>
    depths.has(paragraph) ? { ...paragraph, depth: depths.get(paragraph) } : paragraph,
  );
}

const QUESTION_MARK = /(?:(?<![a-z])Q\d{0,2}|问题?\d{0,2})\s*[:：]|(?<![a-z])Q\d{1,2}[.、]/u;
const ANSWER_MARK = /(?:(?<![A-Za-z])A\d{0,2}|答案?)\s*[:：]/u;
const EXCHANGE = new RegExp(
  `^(.{2,${MAX_HEADING}}?)(?:([?？])\\s*(?:${ANSWER_MARK.source})?|${ANSWER_MARK.source})(.*)$`,
  "su",
);

/** In a sheet of questions and answers, each question is the heading of its answer. */
export function withQuestions(paragraphs: Paragraph[]): Paragraph[] {
  return paragraphs.flatMap((paragraph, at) => {
    if (paragraph.depth) return paragraph;
    const parts = paragraph.text.split(QUESTION_MARK).filter((part) => part.trim());
    return parts.flatMap((part): Paragraph | Paragraph[] => {
      const [, question = "", mark = "", answer = ""] = EXCHANGE.exec(part.trim()) ?? [];
      const text = part.trim().replace(new RegExp(`^${ANSWER_MARK.source}\\s*`, "u"), "");
      const next = paragraphs[at + 1];
      const isAnswered = answer.trim() || (next && !next.depth);
      if (!question || /[。\n]./.test(question.trim()) || !isAnswered) return { ...paragraph, text };
      const heading = { ...paragraph, text: question.trim() + mark, depth: QUESTION_DEPTH };
      return answer.trim() ? [heading, ...withQuestions([{ ...paragraph, text: answer.trim() }])] : heading;
    });
  });
}

/** Joins wrapped lines: with a space, except between Chinese characters. */
export function unwrapped(text: string): string {
  return text.replace(/(?<=[\p{Script=Han}，。、；：])\n(?=\p{Script=Han})/gu, "").replaceAll("\n", " ");
}

/** A table as text, one row to a line. Each cell repeats its header, so that a row can be read alone. */
export function tableText(header: string[], rows: string[][]): string {
  const cellsOf = (row: string[]): string[] =>
    row.flatMap((cell, at) => (cell ? [header[at], cell].filter(Boolean).join(": ") : []));
  return rows.map((row) => cellsOf(row).join("; ")).join("\n");
}
