const decoder = new TextDecoder("gbk");
const pairs = Array.from({ length: 126 * 191 }, (_, at) => [0x81 + Math.floor(at / 191), 0x40 + (at % 191)]);
const codes = new Map(pairs.map((pair) => [decoder.decode(Uint8Array.from(pair)), pair]));

/** Node can decode GBK but not encode it, so the table is made by decoding every pair. */
export function toGbk(text: string) {
  return Buffer.from([...text].flatMap((character) => codes.get(character) ?? character.charCodeAt(0)));
}

export const utf16 = (text: string) => Buffer.from(text, "utf16le");
