import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { hasCode } from "@/lib/platform/errors";
import { MAX_BYTES } from "../api";
import { refusal } from "../refusal";
import { readCsv } from "./csv";
import { type Sheet, tooManyBytes } from "./sheet";
import { readXlsx } from "./xlsx";

const SIGNATURES = { gzip: "1f8b", zip: "504b0304", oldOffice: "d0cf11e0" };

/** The sheets that a file may be read as. Its first bytes tell its format, since a name can be wrong. */
export async function openFile(given: Uint8Array, fileName: string): Promise<Sheet[]> {
  if (given.length > MAX_BYTES) throw tooManyBytes();
  const packed = Buffer.from(given.buffer, given.byteOffset, given.length);
  const bytes = isFormat(packed, "gzip") ? await unpack(packed) : packed;
  if (isFormat(bytes, "zip")) return readXlsx(bytes);
  if (isFormat(bytes, "oldOffice")) {
    throw refusal({
      zh: "这是旧版 .xls 或设有密码的工作簿。请另存为不带密码的 .xlsx 或 CSV。",
      en: "This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, without a password.",
    });
  }
  const [otherFormat] = /\.(?:pdf|docx?|jsonl?|xml|html?|png|jpe?g)$/i.exec(fileName) ?? [];
  if (otherFormat || /^\s*<[?!a-z]/i.test(bytes.toString("utf8", 0, 100))) {
    throw refusal({ zh: "只能导入 CSV 或 .xlsx 文件。", en: "Only CSV and .xlsx files can be imported." });
  }
  return readCsv(bytes);
}

function isFormat(bytes: Buffer, format: keyof typeof SIGNATURES): boolean {
  return bytes.toString("hex", 0, 4).startsWith(SIGNATURES[format]);
}

async function unpack(bytes: Buffer): Promise<Buffer> {
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: MAX_BYTES });
  } catch (error) {
    if (hasCode(error, "ERR_BUFFER_TOO_LARGE")) throw tooManyBytes();
    throw refusal({ zh: "压缩文件已损坏。", en: "The compressed file is damaged." });
  }
}
