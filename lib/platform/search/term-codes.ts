import { crc32 } from "node:zlib";

/**
 * Terms as 32-bit numbers, which take half the room and are quicker to compare and index. Two terms may share one;
 * that only adds a candidate, since scoring reads the words themselves.
 */
export function termCodes(terms: string[]): number[] {
  return terms.map((term) => crc32(term) | 0);
}
