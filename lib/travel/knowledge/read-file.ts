import { extname } from "node:path";
import { AppError } from "@/lib/platform/errors";
import { decode } from "@/lib/platform/text/decode";
import { DOCUMENT_TYPES } from "./api";
import { type Block, chunk } from "./chunk";
import { readMarkdown } from "./markdown";
import { outlineOf, type Paragraph, unwrapped, withQuestions, withTypedHeadings } from "./outline";
import { readPdf } from "./pdf";
import { readWord } from "./word";

export interface ReadDocument {
  fileName: string;
  title: string;
  passages: Block[];
}

const MAX_CHARACTERS = 500_000;

/** Removes control characters, which Postgres cannot store or a terminal would act on. */
function clean(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/(?![\t\n])[\p{Cc}\p{Cs}]/gu, "");
}

function checkLength(characters: number): void {
  if (characters <= MAX_CHARACTERS) return;
  throw new AppError("too_large", {
    zh: `文档超过 ${MAX_CHARACTERS} 字，请拆成几份`,
    en: `The document has more than ${MAX_CHARACTERS} characters. Split it`,
  });
}

function textOf(bytes: Uint8Array): string {
  const { text } = decode(bytes);
  checkLength(text.length);
  return clean(text);
}

/**
 * Paragraphs of plain text. A line that ends a sentence ends a paragraph; any other, unless a heading, was only
 * wrapped.
 */
function readText(text: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let wrapped: Paragraph | undefined;
  for (const line of withTypedHeadings(text.split("\n").map((text) => ({ text: text.trim() })))) {
    if (wrapped && line.text && !line.depth) wrapped.text += `\n${line.text}`;
    else if (line.text) paragraphs.push(line);
    wrapped = line.depth || /^$|[.!?。！？]$/.test(line.text) ? undefined : paragraphs.at(-1);
  }
  return paragraphs.map((paragraph) => ({ ...paragraph, text: unwrapped(paragraph.text) }));
}

async function paragraphsOf(type: string, bytes: Uint8Array): Promise<Paragraph[]> {
  if (type === ".pdf") return withTypedHeadings(await readPdf(bytes));
  if (type === ".docx") return withTypedHeadings(await readWord(bytes));
  return type === ".txt" ? readText(textOf(bytes)) : withTypedHeadings(readMarkdown(textOf(bytes)));
}

/** A Markdown, text, Word or PDF file as passages. It refuses, with the reason, a file that gives none. */
export async function readDocument(fileName: string, bytes: Uint8Array): Promise<ReadDocument> {
  const type = extname(fileName).toLowerCase();
  if (!DOCUMENT_TYPES.includes(type)) {
    const types = DOCUMENT_TYPES.join(", ");
    throw new AppError("invalid_request", { zh: `只支持这些格式：${types}`, en: `The file must be one of ${types}` });
  }
  const paragraphs = await paragraphsOf(type, bytes);
  checkLength(paragraphs.reduce((sum, { text }) => sum + text.length, 0));
  const cleaned = paragraphs.map((paragraph) => ({ ...paragraph, text: clean(paragraph.text) }));
  const { title, blocks } = outlineOf(withQuestions(cleaned));
  const passages = chunk(blocks);
  if (passages.length === 0) {
    throw new AppError("invalid_request", {
      zh: "文件里没有可读的文字。扫描件请先做文字识别",
      en: "The file has no text to read. A scan needs text recognition first",
    });
  }
  return { fileName, title: title || fileName.slice(0, -type.length), passages };
}
