// A BERT encoder with mean pooling, run straight from the weights that its authors publish.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BLOCK, eachRow, type Matrix, newWorkspace, rowOf, someColumns, someRows, type Workspace } from "./matrix";
import { loadTokenizer } from "./tokenizer";
import { openWeights, type Weights } from "./weights";

/** The model's config.json. */
interface Shape {
  hidden_size: number;
  intermediate_size: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  layer_norm_eps: number;
}

/** The longest text that the model was trained on. */
const MAX_TOKENS = 128;
const MAX_CHARACTERS = 2000;
/** Room for the layers' weights, which are 85 MB, and for the results between them. */
const WORKSPACE_BYTES = 128 * 2 ** 20;

function add(row: Float32Array, other: Float32Array): void {
  for (let at = 0; at < row.length; at++) row[at] = (row[at] ?? 0) + (other[at] ?? 0);
}

/**
 * GELU. The error function is formula 7.1.28 of Abramowitz and Stegun, which is within 3e-7 and needs no `Math.exp`.
 */
function gelu(row: Float32Array): void {
  for (let at = 0; at < row.length; at++) {
    const x = row[at] ?? 0;
    const z = Math.abs(x) * Math.SQRT1_2;
    const tail = 0.0092705272 + z * (0.0001520143 + z * (0.0002765672 + z * 0.0000430638));
    let power = 1 + z * (0.0705230784 + z * (0.0422820123 + z * tail));
    for (let squarings = 0; squarings < 4; squarings++) power *= power;
    row[at] = (x + Math.abs(x) * (1 - 1 / power)) / 2;
  }
}

/** Turns the first `count` scores, each times `scale`, into shares that add up to 1. The rest become 0. */
function softmax(row: Float32Array, count: number, scale: number): void {
  let highest = Number.NEGATIVE_INFINITY;
  let sum = 0;
  for (let at = 0; at < count; at++) highest = Math.max(highest, row[at] ?? 0);
  for (let at = 0; at < count; at++) {
    const share = Math.exp(((row[at] ?? 0) - highest) * scale);
    row[at] = share;
    sum += share;
  }
  for (let at = 0; at < count; at++) row[at] = (row[at] ?? 0) / sum;
  row.fill(0, count);
}

/**
 * Layer normalisation: a row is moved to mean 0 and variance 1, and then scaled and shifted as the model has learnt.
 */
function loadNorm(weights: Weights, name: string, epsilon: number): (row: Float32Array) => void {
  const [scale, shift] = [weights.read(`${name}.LayerNorm.weight`), weights.read(`${name}.LayerNorm.bias`)];
  return (row) => {
    let [sum, squares] = [0, 0];
    for (let at = 0; at < row.length; at++) sum += row[at] ?? 0;
    const mean = sum / row.length;
    for (let at = 0; at < row.length; at++) squares += ((row[at] ?? 0) - mean) * ((row[at] ?? 0) - mean);
    const spread = Math.sqrt(squares / row.length + epsilon);
    for (let at = 0; at < row.length; at++)
      row[at] = (((row[at] ?? 0) - mean) / spread) * (scale[at] ?? 0) + (shift[at] ?? 0);
  };
}

/** One layer of the encoder. It changes `x`, which has a row for each token. */
type Layer = (x: Matrix) => void;

function loadLayers(weights: Weights, shape: Shape, { allocate, multiply }: Workspace): Layer[] {
  const { hidden_size: width, intermediate_size: innerWidth } = shape;
  const headWidth = width / shape.num_attention_heads;
  // The layers run one after another, so they share the room for their results.
  const room = {
    queries: allocate(MAX_TOKENS, width),
    keys: allocate(MAX_TOKENS, width),
    values: allocate(width, MAX_TOKENS),
    scores: allocate(MAX_TOKENS, MAX_TOKENS),
    mixed: allocate(MAX_TOKENS, width),
    inner: allocate(MAX_TOKENS, innerWidth),
    output: allocate(MAX_TOKENS, width),
  };

  function loadDense(name: string, outputs = width, inputs = width) {
    const [weight, bias] = [allocate(outputs, inputs), weights.read(`${name}.bias`)];
    weights.read(`${name}.weight`, weight.values);
    const apply = (x: Matrix, out: Matrix): Matrix => eachRow(multiply(x, weight, out), (row) => add(row, bias));
    return { weight, bias, apply };
  }

  function loadAttention(name: string): (x: Matrix) => Matrix {
    const [query, key, value] = [loadDense(`${name}.query`), loadDense(`${name}.key`), loadDense(`${name}.value`)];
    return (x) => {
      const [queries, keys] = [query.apply(x, room.queries), key.apply(x, room.keys)];
      // The values get a column for each token, as `multiply` needs them below. Their bias is added after mixing.
      const values = multiply(value.weight, x, room.values);
      for (let first = 0; first < width; first += headWidth) {
        const ofHead = (matrix: Matrix): Matrix => someColumns(matrix, first, headWidth);
        const scores = multiply(ofHead(queries), ofHead(keys), room.scores);
        const padded = someColumns(scores, 0, Math.ceil(x.rows / BLOCK) * BLOCK);
        const shares = eachRow(padded, (row) => softmax(row, x.rows, headWidth ** -0.5));
        multiply(shares, someRows(values, first, headWidth), ofHead(room.mixed));
      }
      return eachRow(someRows(room.mixed, 0, x.rows), (row) => add(row, value.bias));
    };
  }

  /** The end of each half of a layer: its result goes through a dense step, is added to `x`, and `x` is normalised. */
  function loadOutput(name: string, inputs: number): (result: Matrix, x: Matrix) => void {
    const [dense, norm] = [loadDense(`${name}.dense`, width, inputs), loadNorm(weights, name, shape.layer_norm_eps)];
    return (result, x) => {
      const output = dense.apply(result, room.output);
      eachRow(x, (row, index) => add(row, rowOf(output, index)));
      eachRow(x, norm);
    };
  }

  return Array.from({ length: shape.num_hidden_layers }, (_, index): Layer => {
    const name = `encoder.layer.${index}`;
    const attend = loadAttention(`${name}.attention.self`);
    const addAttended = loadOutput(`${name}.attention.output`, width);
    const widen = loadDense(`${name}.intermediate.dense`, innerWidth);
    const addWidened = loadOutput(`${name}.output`, innerWidth);
    return (x) => {
      addAttended(attend(x), x);
      addWidened(eachRow(widen.apply(x, room.inner), gelu), x);
    };
  });
}

/** Loads the model in `folder`, and gives a function from a text to its vector, of length 1. */
export function loadBert(folder: string): (text: string) => number[] {
  const shape: Shape = JSON.parse(readFileSync(join(folder, "config.json"), "utf8"));
  const tokenize = loadTokenizer(join(folder, "tokenizer.json"));
  const weights = openWeights(join(folder, "model.safetensors"));
  const workspace = newWorkspace(WORKSPACE_BYTES);
  const input = workspace.allocate(MAX_TOKENS, shape.hidden_size);
  const normInput = loadNorm(weights, "embeddings", shape.layer_norm_eps);
  const layers = loadLayers(weights, shape, workspace);
  const lookUp = (table: string, index: number): Float32Array =>
    weights.row(`embeddings.${table}_embeddings.weight`, index);
  const sentence = lookUp("token_type", 0);

  return (text) => {
    const ids = tokenize(text.slice(0, MAX_CHARACTERS));
    // A long text is cut short, but keeps its last token, which marks the end.
    ids.splice(MAX_TOKENS - 1, Math.max(ids.length - MAX_TOKENS, 0));
    const x = eachRow(someRows(input, 0, ids.length), (row) => row.fill(0));
    for (const [position, id] of ids.entries()) {
      const row = rowOf(x, position);
      for (const part of [lookUp("word", id), lookUp("position", position), sentence]) add(row, part);
      normInput(row);
    }
    for (const layer of layers) layer(x);
    const sum = new Float32Array(shape.hidden_size);
    eachRow(x, (row) => add(sum, row));
    const length = Math.hypot(...sum);
    return Array.from(sum, (value) => value / length);
  };
}
