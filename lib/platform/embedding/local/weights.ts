import { openSync, readSync } from "node:fs";

export interface Weights {
  /** A whole tensor, read into `into` if that is given. */
  read(name: string, into?: Float32Array): Float32Array;
  /**
   * One row of a matrix. The table of tokens is most of the file, and is read this way so that it is never in memory.
   */
  row(name: string, index: number): Float32Array;
}

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

/** A safetensors file: the length of a JSON header, the header, then the numbers. */
export function openWeights(path: string): Weights {
  const file = openSync(path, "r");
  function read<View extends NodeJS.ArrayBufferView>(into: View, position: number): View {
    if (readSync(file, into, 0, into.byteLength, position) < into.byteLength) throw new Error(`${path} is cut short`);
    return into;
  }
  const headerBytes = Number(read(Buffer.alloc(8), 0).readBigUInt64LE());
  const header: Header = JSON.parse(read(Buffer.alloc(headerBytes), 8).toString());

  function locate(name: string): { shape: number[]; start: number } {
    const entry = header[name];
    if (entry?.dtype !== "F32") throw new Error(`${path} has no 32-bit ${name}`);
    return { shape: entry.shape, start: 8 + headerBytes + entry.data_offsets[0] };
  }

  return {
    read(name, into) {
      const { shape, start } = locate(name);
      return read(into ?? new Float32Array(shape.reduce((count, side) => count * side)), start);
    },
    row(name, index) {
      const { shape, start } = locate(name);
      const row = new Float32Array(shape[1] ?? 0);
      return read(row, start + index * row.byteLength);
    },
  };
}
