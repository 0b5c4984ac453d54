import { extname } from "node:path";
import { AppError } from "@/lib/platform/errors";
import { decode } from "@/lib/platform/text/decode";
import { DOCUMENT_TYPES } from "./api";
import { type Block, chunk } from "./chunk";
import { readMarkdown, unwrapped } from "./markdown";
import { readPdf } from "./pdf";

export interface ReadDocument {
  fileName: string;
  title: string;
  passages: Block[];
}

const MAX_CHARACTERS = 500_000;

/** Without what Postgres cannot store and a terminal would act on. */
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
  let text: string;
  try {
    text = decode(Buffer.from(bytes)).utf8.toString();
  } catch (cause) {
    const words = {
      zh: "文件不是 UTF-8、GBK 或 UTF-16 编码的文本",
      en: "The file is not text in UTF-8, GBK or UTF-16",
    };
    throw new AppError("invalid_request", words, { cause });
  }
  checkLength(text.length);
  return clean(text);
}

/** A line that ends a sentence ends a paragraph; any other was wrapped, or is a heading. */
function readText(text: string): Block[] {
  return text.split(/\n\s*\n|(?<=[.!?。！？])\n/).map((paragraph) => ({ text: unwrapped(paragraph) }));
}

async function blocksOf(type: string, bytes: Uint8Array): Promise<{ title?: string; blocks: Block[] }> {
  if (type === ".pdf") return { blocks: await readPdf(bytes) };
  return type === ".txt" ? { blocks: readText(textOf(bytes)) } : readMarkdown(textOf(bytes));
}

/** A Markdown, text or PDF file as passages. It refuses, with the reason, a file that gives none. */
export async function readDocument(fileName: string, bytes: Uint8Array): Promise<ReadDocument> {
  const type = extname(fileName).toLowerCase();
  if (!DOCUMENT_TYPES.includes(type)) {
    const types = DOCUMENT_TYPES.join(", ");
    throw new AppError("invalid_request", { zh: `只支持这些格式：${types}`, en: `The file must be one of ${types}` });
  }
  const { title, blocks } = await blocksOf(type, bytes);
  checkLength(blocks.reduce((sum, { text }) => sum + text.length, 0));
  const passages = chunk(blocks.map((block) => ({ ...block, text: clean(block.text) })));
  if (passages.length === 0) {
    throw new AppError("invalid_request", {
      zh: "文件里没有可读的文字。扫描件请先做文字识别",
      en: "The file has no text to read. A scan needs text recognition first",
    });
  }
  return { fileName, title: title || fileName.slice(0, -type.length), passages };
}
