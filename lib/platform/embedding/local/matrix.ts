import { compileKernel } from "./kernel";

/** Rows of floats. Row `r` starts at `values[r * stride]`, so a matrix can be a window onto a wider one. */
export interface Matrix {
  values: Float32Array;
  rows: number;
  columns: number;
  stride: number;
}

/** WebAssembly memory in which matrices can be multiplied. Nothing in it is ever freed. */
export interface Workspace {
  allocate(rows: number, columns: number): Matrix;
  /**
   * Sets row `r`, column `c` of `out` to the dot product of row `r` of `a` and row `c` of `b`. It works in blocks, so
   * it may read and write past the last row or column, up to the next multiple of `BLOCK`.
   */
  multiply(a: Matrix, b: Matrix, out: Matrix): Matrix;
}

/** The sizes given to `allocate`, and the length of the rows that are multiplied, must be multiples of this. */
export const BLOCK = 4;
const FLOAT_BYTES = 4;
const PAGE_BYTES = 65_536;

/** Reserves `bytes`, of which only what is written to takes up real memory. */
export function newWorkspace(bytes: number): Workspace {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  const kernel = compileKernel(memory);
  let used = 0;
  return {
    allocate(rows, columns) {
      const values = new Float32Array(memory.buffer, used, rows * columns);
      used += values.byteLength;
      return { values, rows, columns, stride: columns };
    },
    multiply(a, b, out) {
      const [aStart, aStep] = [a.values.byteOffset, a.stride * FLOAT_BYTES];
      const [bStart, bStep] = [b.values.byteOffset, b.stride * FLOAT_BYTES];
      const [outStart, outStep] = [out.values.byteOffset, out.stride * FLOAT_BYTES];
      const rowBytes = a.columns * FLOAT_BYTES;
      // `b` is the outer loop because it is usually the weights, which then pass through the CPU's cache only once.
      for (let column = 0; column < b.rows; column += BLOCK) {
        const b0 = bStart + column * bStep;
        for (let row = 0; row < a.rows; row += 2) {
          const a0 = aStart + row * aStep;
          const out0 = outStart + row * outStep + column * FLOAT_BYTES;
          kernel(a0, a0 + aStep, b0, b0 + bStep, b0 + 2 * bStep, b0 + 3 * bStep, out0, out0 + outStep, rowBytes);
        }
      }
      return { ...out, rows: a.rows, columns: b.rows };
    },
  };
}

export function rowOf({ values, columns, stride }: Matrix, row: number): Float32Array {
  return values.subarray(row * stride, row * stride + columns);
}

export function someRows(matrix: Matrix, first: number, rows: number): Matrix {
  return { ...matrix, values: matrix.values.subarray(first * matrix.stride), rows };
}

export function someColumns(matrix: Matrix, first: number, columns: number): Matrix {
  return { ...matrix, values: matrix.values.subarray(first), columns };
}

/** Calls `change` on each row, and gives the matrix back. */
export function eachRow(matrix: Matrix, change: (row: Float32Array, index: number) => void): Matrix {
  for (let index = 0; index < matrix.rows; index++) change(rowOf(matrix, index), index);
  return matrix;
}
