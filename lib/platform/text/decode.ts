import { chardet } from "jschardet";
import { AppError } from "../errors";

/** Left to choose among all encodings, the detector takes a short Chinese file for a Western one. */
const ENCODINGS = ["utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-le", "utf-16-be"];
const LEAD_BYTES = 1024;

/** A text file's encoding, and its text with no byte-order mark. */
export function decode(bytes: Uint8Array): { encoding: string; text: string } {
  // The detector reads only so much, and a long start of ASCII would tell it nothing. UTF-16 needs an even offset.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - LEAD_BYTES) & ~1;
  const found = chardet.detect(bytes.subarray(start), { includeEncodings: ENCODINGS, noMatchEncoding: "utf-8" });
  try {
    const decoder = new TextDecoder(labelOf(found.encoding ?? "utf-8", bytes), { fatal: true });
    return { encoding: decoder.encoding, text: decoder.decode(bytes).replace(/^\ufeff/, "") };
  } catch {
    throw new AppError("invalid_request", {
      zh: "文件编码已损坏，或不是 UTF-8、GBK、UTF-16。请以 UTF-8 编码另存（表格选“CSV UTF-8”）。",
      en: 'The file\'s encoding is damaged, or is none of UTF-8, GBK and UTF-16. Save it as UTF-8 ("CSV UTF-8" in Excel).',
    });
  }
}

/** The detector uses Python's names, in which "UTF-16" leaves the byte order to the mark. */
function labelOf(name: string, bytes: Uint8Array): string {
  return name === "UTF-16" && bytes[0] === 0xfe ? "utf-16be" : name.replace("-SIG", "").replace("16-", "16");
}
