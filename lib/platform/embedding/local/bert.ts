// A BERT encoder with mean pooling, run by ONNX Runtime straight from the weights that its authors publish.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { newGraph } from "./graph";
import { openWeights, type Weights } from "./weights";

interface Shape {
  hidden_size: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  layer_norm_eps: number;
}

/** The model was trained on no longer texts. */
const MAX_TOKENS = 128;
const MAX_CHARACTERS = 2000;
const INPUT = "tokens";

/** From one row for each token to the mean of the last layer's rows. */
function encoderOf(weights: Weights, shape: Shape): Uint8Array {
  const { op, floats, integers, encode } = newGraph();
  const headSize = shape.hidden_size / shape.num_attention_heads;
  const learnt = (name: string): string[] =>
    ["weight", "bias"].map((part) => floats(weights.tensor(`${name}.${part}`)));
  const dense = (name: string, x: string): string => op("Gemm", [x, ...learnt(name)], { transB: 1 });
  const norm = (name: string, x: string): string =>
    op("LayerNormalization", [x, ...learnt(`${name}.LayerNorm`)], { epsilon: shape.layer_norm_eps });
  const addOutput = (name: string, x: string, to: string): string =>
    norm(name, op("Add", [dense(`${name}.dense`, x), to]));

  function attend(name: string, x: string): string {
    const heads = (part: string, perm: number[]): string => {
      const split = op("Reshape", [dense(`${name}.${part}`, x), integers([0, -1, headSize])]);
      return op("Transpose", [split], { perm });
    };
    const scale = floats({ shape: [], values: Float32Array.of(headSize ** -0.5) });
    const scores = op("Mul", [op("MatMul", [heads("query", [1, 0, 2]), heads("key", [1, 2, 0])]), scale]);
    const mixed = op("MatMul", [op("Softmax", [scores]), heads("value", [1, 0, 2])]);
    return op("Reshape", [op("Transpose", [mixed], { perm: [1, 0, 2] }), integers([0, -1])]);
  }

  let x = norm("embeddings", INPUT);
  for (let index = 0; index < shape.num_hidden_layers; index++) {
    const layer = `encoder.layer.${index}`;
    x = addOutput(`${layer}.attention.output`, attend(`${layer}.attention.self`, x), x);
    x = addOutput(`${layer}.output`, op("Gelu", [dense(`${layer}.intermediate.dense`, x)]), x);
  }
  return encode(INPUT, op("ReduceMean", [x, integers([0])]));
}

export async function loadBert(folder: string): Promise<(text: string) => Promise<number[]>> {
  const readJson = async (name: string) => JSON.parse(await readFile(join(folder, name), "utf8"));
  const shape: Shape = await readJson("config.json");
  const tokenizer = new Tokenizer(await readJson("tokenizer.json"), {});
  const weights = openWeights(join(folder, "model.safetensors"));
  // The other cores are the server's.
  env.wasm.numThreads = 1;
  const session = await InferenceSession.create(encoderOf(weights, shape));
  const lookUp = (table: string, index: number): Float32Array =>
    weights.row(`embeddings.${table}_embeddings.weight`, index);
  const sentence = lookUp("token_type", 0);

  return async (text) => {
    const { ids } = tokenizer.encode(text.slice(0, MAX_CHARACTERS));
    // The last token closes the text, and stays.
    ids.splice(MAX_TOKENS - 1, Math.max(ids.length - MAX_TOKENS, 0));
    const rows = new Float32Array(ids.length * shape.hidden_size);
    for (const [position, id] of ids.entries()) {
      const place = lookUp("position", position);
      const row = lookUp("word", id).map((value, at) => value + (place[at] ?? 0) + (sentence[at] ?? 0));
      rows.set(row, position * shape.hidden_size);
    }
    const outputs = await session.run({ [INPUT]: new Tensor(rows, [ids.length, shape.hidden_size]) });
    const mean = Object.values(outputs).flatMap(({ data }) => [...(data as Float32Array)]);
    const length = Math.hypot(...mean);
    return mean.map((value) => value / length);
  };
}
