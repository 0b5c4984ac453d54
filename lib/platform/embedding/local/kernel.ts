// The inner loop of matrix multiplication, in WebAssembly, since JavaScript has no instructions that work on four
// numbers at once. A general engine such as ONNX Runtime is little faster, and takes more memory than the weights.
// The byte codes are those of https://webassembly.github.io/spec/core/binary/.

/**
 * Writes the dot products of two rows `a` with four rows `b`: those of `a0` at `out0`, and those of `a1` at `out1`.
 * Each argument is an address in the memory, except the last, the length of a row in bytes: a multiple of 16.
 */
export type Kernel = (
  a0: number,
  a1: number,
  b0: number,
  b1: number,
  b2: number,
  b3: number,
  out0: number,
  out1: number,
  rowBytes: number,
) => void;

type Code = number[];

const [I32, V128] = [0x7f, 0x7b];
const END = 0x0b;

// WebAssembly is a stack machine: the code of an operation's operands comes before the operation.
const get = (local: number): Code => [0x20, local];
const set = (local: number, value: Code): Code => [...value, 0x21, local];
const smallInteger = (value: number): Code => [0x41, value];
const addIntegers = (a: Code, b: Code): Code => [...a, ...b, 0x6a];
const isLess = (a: Code, b: Code): Code => [...a, ...b, 0x49];
const addFloats = (a: Code, b: Code): Code => [...a, ...b, 0x92];
const storeFloat = (address: Code, offset: number, value: Code): Code => [...address, ...value, 0x38, 2, offset];
const loadFour = (address: Code): Code => [...address, 0xfd, 0x00, 2, 0];
const addFour = (a: Code, b: Code): Code => [...a, ...b, 0xfd, 0xe4, 0x01];
const multiplyFour = (a: Code, b: Code): Code => [...a, ...b, 0xfd, 0xe6, 0x01];
const oneOfFour = (four: Code, lane: number): Code => [...four, 0xfd, 0x1f, lane];
const doWhile = (body: Code, condition: Code): Code => [0x03, 0x40, ...body, ...condition, 0x0d, 0, END];

// The function's variables by number: its nine arguments, a counter, and eleven that hold four floats each.
const [A, B, OUT, ROW_BYTES, AT, A_VALUES, B_VALUES, SUMS] = [0, 2, 6, 8, 9, 10, 12, 13];
const ARGUMENTS: Code = [9, ...Array(9).fill(I32)];
const VARIABLES: Code = [2, 1, I32, 11, V128];

function body(): Code {
  const [aRows, bRows] = [
    [0, 1],
    [0, 1, 2, 3],
  ];
  const sum = (a: number, b: number): number => SUMS + 4 * a + b;
  const nextFour = (row: number): Code => loadFour(addIntegers(get(row), get(AT)));
  const addProduct = (a: number, b: number): Code =>
    set(sum(a, b), addFour(get(sum(a, b)), multiplyFour(get(A_VALUES + a), get(B_VALUES))));
  const total = (local: number): Code => [0, 1, 2, 3].map((lane) => oneOfFour(get(local), lane)).reduce(addFloats);

  const step = [
    ...aRows.flatMap((a) => set(A_VALUES + a, nextFour(A + a))),
    ...bRows.flatMap((b) => [...set(B_VALUES, nextFour(B + b)), ...aRows.flatMap((a) => addProduct(a, b))]),
    ...set(AT, addIntegers(get(AT), smallInteger(16))),
  ];
  const stores = aRows.flatMap((a) => bRows.flatMap((b) => storeFloat(get(OUT + a), 4 * b, total(sum(a, b)))));
  return [...VARIABLES, ...doWhile(step, isLess(get(AT), get(ROW_BYTES))), ...stores, END];
}

/** Puts the length before some code, as two bytes of seven bits each. */
const sized = (code: Code): Code => [0x80 | (code.length & 0x7f), code.length >> 7, ...code];
const name = (text: string): Code => sized([...Buffer.from(text)]);
const sectionOfOne = (id: number, entry: Code): Code => [id, ...sized([1, ...entry])];

export function compileKernel(memory: WebAssembly.Memory): Kernel {
  const header = [...Buffer.from("\0asm"), 1, 0, 0, 0];
  const signature = sectionOfOne(1, [0x60, ...ARGUMENTS, 0]);
  const importedMemory = sectionOfOne(2, [...name("host"), ...name("memory"), 2, 0, 0]);
  const declaration = sectionOfOne(3, [0]);
  const exported = sectionOfOne(7, [...name("kernel"), 0, 0]);
  const definition = sectionOfOne(10, sized(body()));
  const bytes = Uint8Array.from([header, signature, importedMemory, declaration, exported, definition].flat());
  return new WebAssembly.Instance(new WebAssembly.Module(bytes), { host: { memory } }).exports.kernel as Kernel;
}
