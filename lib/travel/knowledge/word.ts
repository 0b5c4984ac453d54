// The words of a .docx file (ECMA-376, part 1, section 17), as they stand once its tracked changes are accepted.
import { openArchive, type Walk } from "@/lib/platform/archive";
import { AppError, isAppError } from "@/lib/platform/errors";
import { type Paragraph, tableText } from "./outline";

const MAX_MEGABYTES = 64;
/**
 * The elements to skip: text deleted or moved away, old formatting, a second copy for old programs, and guides to
 * pronunciation.
 */
const UNSEEN = ["del", "moveFrom", "pPrChange", "rPrChange", "Fallback", "rt"];
const CHARACTERS: Record<string, string> = { tab: " ", br: "\n", cr: "\n", noBreakHyphen: "-" };
const BODY_LEVEL = 9;

interface Style {
  depth?: number;
  isContents?: boolean;
}

export async function readWord(bytes: Uint8Array): Promise<Paragraph[]> {
  try {
    const walk = await openArchive(Buffer.from(bytes), MAX_MEGABYTES * 1024 * 1024, tooLarge);
    const styles = await readStyles(walk);
    const body = await readPart(walk, "word/document.xml", styles);
    if (body.length === 0) throw new Error("The archive has no document.");
    const notes = await readPart(walk, "word/footnotes.xml", styles);
    // An empty heading ends the last section, to which the notes do not belong.
    const hasNotes = notes.some(({ text }) => text);
    return [...body.filter(({ text }) => text), ...(hasNotes ? [{ text: "", depth: 2 }, ...notes] : [])];
  } catch (cause) {
    if (isAppError(cause)) throw cause;
    const words = {
      zh: "这个文件已损坏、设有密码，或不是 .docx 文档。请另存为不带密码的 .docx",
      en: "This file is damaged, has a password, or is not a .docx document. Save it as .docx, without a password",
    };
    throw new AppError("invalid_request", words, { cause });
  }
}

function tooLarge(): AppError {
  return new AppError("too_large", {
    zh: `文档解压后超过 ${MAX_MEGABYTES} MB，请拆成几份`,
    en: `The document unpacks to more than ${MAX_MEGABYTES} MB. Split it`,
  });
}

/** Our depth for one of Word's outline levels. Word numbers the first level 0, and our depth 1 is the title. */
function depthOf(level: number): number | undefined {
  return level >= 0 && level < BODY_LEVEL ? level + 2 : undefined;
}

/**
 * The document's styles by id. They are recognised by name, since Word translates a style's id but keeps its name in
 * English.
 */
async function readStyles(walk: Walk): Promise<Map<string, Style>> {
  const styles = new Map<string, Style>();
  let style: Style = {};
  await walk("word/styles.xml", {
    open(element, { "w:styleId": id = "", "w:val": value = "" }) {
      if (element === "style") {
        style = {};
        styles.set(id, style);
      }
      if (element === "name") {
        style.depth = /^title$/i.test(value) ? 1 : depthOf(Number(/^heading (\d)$/i.exec(value)?.[1]) - 1);
        style.isContents = /^toc /i.test(value);
      }
      if (element === "basedOn") style.depth ??= styles.get(value)?.depth;
      if (element === "outlineLvl" && style.depth !== 1) style.depth = depthOf(Number(value));
    },
  });
  return styles;
}

async function readPart(walk: Walk, path: string, styles: Map<string, Style>): Promise<Paragraph[]> {
  const paragraphs: Paragraph[] = [];
  // These are stacks, since a text box puts paragraphs inside a paragraph, and a cell may hold a table.
  const open: (Paragraph & Style)[] = [];
  const tables: string[][][] = [];
  let [unseen, isShown] = [0, false];

  const write = (text = ""): void => {
    const paragraph = open.at(-1);
    if (paragraph && isShown) paragraph.text += text;
  };
  const add = ({ text, depth }: Paragraph): void => {
    const row = tables.at(-1)?.at(-1);
    if (row) row.push(`${row.pop() ?? ""} ${text}`.trim());
    else paragraphs.push({ text: text.trim(), depth });
  };
  await walk(path, {
    open(element, { "w:val": value = "1" }) {
      if (UNSEEN.includes(element)) unseen++;
      if (unseen > 0) return;
      if (element === "p") open.push({ text: "" });
      if (element === "pStyle") Object.assign(open.at(-1) ?? {}, styles.get(value));
      if (element === "outlineLvl") Object.assign(open.at(-1) ?? {}, { depth: depthOf(Number(value)) });
      if (element === "r") isShown = true;
      if (/^(?:vanish|d?strike)$/.test(element) && /^(?:1|true|on)$/.test(value)) isShown = false;
      if (element === "tbl") tables.push([]);
      if (element === "tr") tables.at(-1)?.push([]);
      if (element === "tc") tables.at(-1)?.at(-1)?.push("");
      write(CHARACTERS[element]);
    },
    close(element, text) {
      if (UNSEEN.includes(element)) unseen--;
      if (unseen > 0) return;
      if (element === "t") write(text);
      if (element === "r") isShown = false;
      const paragraph = element === "p" ? open.pop() : undefined;
      if (paragraph && !paragraph.isContents) add(paragraph);
      if (element === "tbl") add({ text: textOfTable(tables.pop() ?? []) });
    },
  });
  return paragraphs;
}

/** Word does not say whether the first row is a header. It is taken as one when it is whole, short and has no figure. */
function textOfTable(all: string[][]): string {
  const [first = [], ...rest] = all;
  const isHeader =
    rest.length > 0 &&
    first.length > 1 &&
    rest.every((row) => row.length === first.length) &&
    first.every((cell) => /^\D{0,30}$/.test(cell));
  return isHeader ? tableText(first, rest) : tableText([], all);
}
