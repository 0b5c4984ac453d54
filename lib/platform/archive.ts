// A workbook and a Word file are each a zip archive of XML parts.
import { SaxesParser } from "saxes";
import { type Entry, fromBufferPromise } from "yauzl";

const MAX_PARTS = 5000;

/** Callbacks for each XML element, named without its namespace prefix. `close` gets the element's last run of text. */
export interface Visitor {
  open?(name: string, attributes: Record<string, string>): void;
  close?(name: string, text: string): void;
  isDone?(): boolean;
}

/** Streams one XML part of an archive past a visitor. A part that is absent has no elements. */
export type Walk = (path: string, visitor: Visitor) => Promise<void>;

export async function openArchive(bytes: Buffer, maxBytes: number, tooManyBytes: () => Error): Promise<Walk> {
  // The library fails a part that unpacks to more than its stated size, so those sizes can be trusted.
  const zip = await fromBufferPromise(bytes, { validateEntrySizes: true });
  if (zip.entryCount > MAX_PARTS) throw tooManyBytes();
  const parts = new Map<string, Entry>();
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    parts.set(entry.fileName.toLowerCase(), entry);
    size += entry.uncompressedSize;
  }
  if (size > maxBytes) throw tooManyBytes();

  return async (path, visitor) => {
    const entry = parts.get(path.toLowerCase());
    if (!entry) return;
    const [parser, decoder] = [parserFor(visitor), new TextDecoder()];
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      parser.write(decoder.decode(chunk, { stream: true }));
      if (visitor.isDone?.()) return;
    }
    parser.close();
  };
}

function parserFor({ open, close }: Visitor): SaxesParser {
  const parser = new SaxesParser();
  const unprefixed = (name: string): string => name.slice(name.indexOf(":") + 1);
  let text = "";
  const addText = (more: string): void => {
    text += more;
  };
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.on("opentag", ({ name, attributes }) => {
    text = "";
    open?.(unprefixed(name), attributes);
  });
  parser.on("closetag", ({ name }) => close?.(unprefixed(name), text));
  return parser;
}
