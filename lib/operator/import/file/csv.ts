import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseAtOnce } from "csv-parse/sync";
import { decode } from "@/lib/platform/text/decode";
import { refusal } from "../refusal";
import { addRow, type Row, type Sheet, TOP_ROWS, tidy } from "./sheet";

const SEPARATORS = [",", "\t", ";", "|", "，", "；"];
const CHUNK_BYTES = 64 * 1024;
const LINE_BREAKS = ["\r\n", "\n", "\r"];

/**
 * Gives one candidate sheet for each separator that the text may use. The caller picks the one whose headers it knows.
 */
export function readCsv(bytes: Buffer): Sheet[] {
  const { encoding, text } = decode(bytes);
  const utf8 = Buffer.from(text);
  // A first line such as `sep=;` names the separator. Excel obeys it, and does not show it as a row.
  const [line = "", declared] = /^"?sep=([^\r\n])"?[^\r\n]*(?:\r\n?|\n)/i.exec(utf8.toString("utf8", 0, 200)) ?? [];
  const body = utf8.subarray(Buffer.byteLength(line));
  return (declared ? [declared] : SEPARATORS).map((separator) => ({
    encoding,
    separator,
    top: topRows(body, separator),
    readAll: () => allRows(body, separator),
  }));
}

function optionsFor(delimiter: string): Options {
  return { delimiter, record_delimiter: LINE_BREAKS, relax_column_count: true, relax_quotes: true, ltrim: true };
}

function topRows(body: Buffer, separator: string): Row[] {
  const rows: Row[] = [];
  const options = { ...optionsFor(separator), to: TOP_ROWS, skip_records_with_error: true };
  for (const [index, record] of parseAtOnce(body.subarray(0, CHUNK_BYTES), options).entries()) {
    addRow(rows, { number: index + 1, cells: record.map(tidy) });
  }
  return rows;
}

async function allRows(body: Buffer, separator: string): Promise<Row[]> {
  const rows: Row[] = [];
  let number = 0;
  // Most cells repeat, and then share one string.
  const tidied = new Map<string, string>();
  const cellOf = (text: string): string => {
    const cell = tidied.get(text) ?? tidy(text);
    tidied.set(text, cell);
    return cell;
  };
  const parser = parse({ ...optionsFor(separator), max_record_size: CHUNK_BYTES });
  try {
    for await (const record of Readable.from(chunksOf(body)).pipe(parser)) {
      addRow(rows, { number: ++number, cells: record.map(cellOf) });
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const row = parser.info.records + 1;
    throw refusal({
      zh: `第 ${row} 行的引号没有闭合，或该行过长。`,
      en: `Row ${row} has a quotation mark that is not closed, or is too long.`,
    });
  }
  return rows;
}

async function* chunksOf(body: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < body.length; start += CHUNK_BYTES) {
    yield body.subarray(start, start + CHUNK_BYTES);
    await setImmediate();
  }
}
