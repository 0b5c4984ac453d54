import { isUtf8 } from "node:buffer";
import { AppError } from "../errors";

const SAMPLE_BYTES = 64 * 1024;

/** A text file's encoding, and its content as UTF-8 with no byte-order mark. */
export function decode(bytes: Buffer): { encoding: string; utf8: Buffer } {
  const encoding = encodingOf(bytes);
  try {
    return { encoding, utf8: Buffer.from(new TextDecoder(encoding, { fatal: true }).decode(bytes)) };
  } catch {
    throw new AppError("invalid_request", {
      zh: "文件编码已损坏，或不是 UTF-8、GBK、UTF-16。请另存为“CSV UTF-8”。",
      en: 'The file\'s encoding is damaged, or is none of UTF-8, GBK and UTF-16. Save it as "CSV UTF-8".',
    });
  }
}

function encodingOf(bytes: Buffer): string {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const mark = sample.toString("hex", 0, 2);
  if (mark === "fffe") return "utf-16le";
  if (mark === "feff") return "utf-16be";
  // With no mark, UTF-16 shows in the zero beside each line break.
  const lineBreak = sample.indexOf("\n\0");
  if (lineBreak >= 0) return lineBreak % 2 === 0 ? "utf-16le" : "utf-16be";
  if (isUtf8(bytes)) return "utf-8";
  const start = bytes.findIndex((byte) => byte > 0x7f);
  return isGbk(bytes.subarray(start, start + SAMPLE_BYTES)) ? "gb18030" : "utf-8";
}

/** Damaged UTF-8 and Western text often decode as GBK too, into nonsense. */
function isGbk(sample: Buffer): boolean {
  const asUtf8 = sample.toString();
  const count = (pattern: RegExp): number => asUtf8.match(pattern)?.length ?? 0;
  const isMostlyUtf8 = count(/\p{Script=Han}/gu) > count(/\ufffd/g);
  return !isMostlyUtf8 && /\p{Script=Han}{2}/u.test(new TextDecoder("gb18030").decode(sample));
}
