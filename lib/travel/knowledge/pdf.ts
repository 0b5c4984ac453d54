import { dirname, join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { AppError } from "@/lib/platform/errors";
import { packageRoot } from "@/lib/platform/startup/package-root";
import { isNumbered, type Paragraph, unwrapped } from "./outline";

const MAX_PAGES = 500;
/** A line that ends before this share of the text's width ends its paragraph. */
const FULL_LINE = 0.85;

interface Line {
  text: string;
  right: number;
}

function linesOf(runs: { str: string; transform: number[]; width: number; hasEOL: boolean }[]): Line[] {
  let line: Line = { text: "", right: 0 };
  const lines = [line];
  for (const { str, transform, width, hasEOL } of runs) {
    line.text += str;
    if (str.trim()) line.right = Math.max(line.right, (transform[4] ?? 0) + width);
    if (!hasEOL) continue;
    line = { text: "", right: 0 };
    lines.push(line);
  }
  return lines;
}

/**
 * Joins a PDF's lines into paragraphs. It also normalises ligatures, and radicals that stand for Chinese characters.
 */
function paragraphsOf(lines: Line[]): string[] {
  const margin = Math.max(...lines.map(({ right }) => right));
  const endsParagraph = ({ text, right }: Line, next?: Line): boolean =>
    right < margin * FULL_LINE || (/[.!?。！？]\s*$/.test(text) && isNumbered(next?.text.trim() ?? ""));
  const text = lines
    .map((line, at) => line.text.trim() + (endsParagraph(line, lines[at + 1]) ? "\n\n" : "\n"))
    .join("");
  const plain = text.replace(/[\u2e80-\u2fdf\ufb00-\ufb06]/g, (look) => look.normalize("NFKC"));
  return plain
    .trim()
    .split(/\n{2,}/)
    .map(unwrapped);
}

/** A PDF that does not embed its Chinese font names one of Adobe's character maps, which unpdf leaves out of PDF.js. */
function characterMapsFolder(): string {
  // `getBuiltinModule` hides this from the bundler, which would otherwise resolve it and give no real path.
  const { resolve } = process
    .getBuiltinModule("module")
    .createRequire(join(/* turbopackIgnore: true */ packageRoot(), "package.json"));
  return `${dirname(resolve("pdfjs-dist/package.json"))}/cmaps/`;
}

export async function readPdf(bytes: Uint8Array): Promise<Paragraph[]> {
  const { getDocumentProxy } = await import("unpdf");
  const options = { verbosity: 0, cMapUrl: characterMapsFolder() };
  const pdf = await getDocumentProxy(new Uint8Array(bytes), options).catch(unreadable);
  try {
    if (pdf.numPages > MAX_PAGES)
      throw new AppError("too_large", {
        zh: `PDF 最多 ${MAX_PAGES} 页`,
        en: `A PDF may have at most ${MAX_PAGES} pages`,
      });
    const paragraphs: Paragraph[] = [];
    for (let page = 1; page <= pdf.numPages; page++) {
      const { items } = await pdf
        .getPage(page)
        .then((one) => one.getTextContent())
        .catch(unreadable);
      paragraphs.push(...paragraphsOf(linesOf(items.filter((item) => "str" in item))).map((text) => ({ page, text })));
      await breathe();
    }
    return paragraphs;
  } finally {
    await pdf.loadingTask.destroy();
  }
}

function unreadable(cause: unknown): never {
  const words =
    cause instanceof Error && cause.name === "PasswordException"
      ? { zh: "这个 PDF 有密码，请上传去掉密码的版本", en: "This PDF has a password. Upload a copy without one" }
      : { zh: "这个文件已损坏，或不是 PDF", en: "This file is damaged, or is not a PDF" };
  throw new AppError("invalid_request", words, { cause });
}
