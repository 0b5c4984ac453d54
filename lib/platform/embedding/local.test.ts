import { createHash } from "node:crypto";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { pino } from "pino";
import { expect, it, onTestFinished, vi } from "vitest";
import { standIn } from "@/test/stand-in";
import { chance } from "../chance";
import { readConfig } from "../config";
import { localEmbedder } from "./local";
import { loadBert } from "./local/bert";
import { downloadModel } from "./local/download";
import { loadTokenizer } from "./local/tokenizer";

it("drops a download that is unsound, and resumes one that was cut short", async () => {
  const body = "0123456789";
  const files = [{ name: "w", bytes: 10, sha256: createHash("sha256").update(body).digest("hex") }];
  const hub = await standIn(({ headers }, response) =>
    response.writeHead(206).end(body.slice(Number(/\d+/.exec(headers.range ?? "0")[0]))),
  );
  const folder = await mkdtemp(join(tmpdir(), "model-"));
  onTestFinished(() => rm(folder, { recursive: true }).finally(hub.stop));
  const options = { hub: hub.url, folder, signal: new AbortController().signal, onProgress() {} };
  const download = () => downloadModel({ id: "a/b", revision: "r", files }, options);

  await writeFile(join(folder, "w.part"), "junk");
  await expect(download()).rejects.toThrow("checksum");
  expect(await readdir(folder)).toEqual([]);

  await writeFile(join(folder, "w.part"), "012");
  await download();
  await download();
  expect(await readFile(join(folder, "w"), "utf8")).toBe(body);
  expect(hub.calls.map(({ headers }) => headers.range)).toEqual(["bytes=4-", "bytes=3-"]);
});

it.each([
  { isTTY: false, percents: [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100], ending: "\n" },
  { isTTY: true, percents: Array.from({ length: 101 }, (_, percent) => percent), ending: "\r" },
])("shows the download's size, progress and off switch (terminal: $isTTY)", async ({ isTTY, percents, ending }) => {
  const body = Buffer.alloc(20_000_000);
  const files = [{ name: "w", bytes: body.length, sha256: createHash("sha256").update(body).digest("hex") }];
  const hub = await standIn((_, response) => response.end(body));
  const folder = await mkdtemp(join(tmpdir(), "model-"));
  onTestFinished(() => rm(folder, { recursive: true }).finally(hub.stop));
  const config = readConfig({ HF_ENDPOINT: hub.url, EMBEDDING_DIR: folder });
  const write = vi.fn<(text: string) => void>();
  async function prepare() {
    const embedder = localEmbedder(
      config,
      pino({ level: "silent" }),
      { id: "m", revision: "r", files },
      { isTTY, write },
    );
    const preparing = embedder?.prepare();
    await vi.waitUntil(() => embedder?.status().state !== "downloading", { timeout: 60_000 });
    await Promise.all([embedder?.close(), preparing]);
  }

  await prepare();
  const [notice, ...lines] = write.mock.calls.flat();
  expect(notice).toMatch(/20 MB.*\n.*EMBEDDER=off/);
  expect(notice).toContain(folder);
  expect(lines.map((line) => Number(/(\d+)%/.exec(line)?.[1]))).toEqual(percents);
  expect(lines[1]?.at(-1)).toBe(ending);
  expect(lines.at(-1)).toContain("100% (20 of 20 MB)\n");

  write.mockClear();
  await prepare();
  expect(write).not.toHaveBeenCalled();
});

const PIECES = ["▁", "▁sea", "sea", "side", "▁s", "e", "a", "s", "i", "d", "海", "海边", "边", "▁海", "🐼", "🐼🐼"];
const SPECIAL = ["<s>", "<pad>", "</s>", "<unk>"];
const TOKENIZER = {
  added_tokens: SPECIAL.map((content, id) => ({ id, content, special: true, normalized: false })),
  normalizer: { type: "NFKC" },
  pre_tokenizer: {
    type: "Sequence",
    pretokenizers: [{ type: "WhitespaceSplit" }, { type: "Metaspace", replacement: "▁" }],
  },
  post_processor: { type: "RobertaProcessing", cls: ["<s>", 0], sep: ["</s>", 2] },
  decoder: null,
  model: { type: "Unigram", unk_id: 3, vocab: [...SPECIAL, ...PIECES].map((piece) => [piece, -10 * chance(piece)]) },
};
const TEXTS = [
  "",
  "sea",
  "seaside sides",
  "海边的海 ｓｅａ",
  "🐼🐼🐼🦊 xyz sea",
  "sea</s>side ＜unk＞",
  "海 ".repeat(200),
];

it("cuts a text into the same tokens as the library does with the whole vocabulary", async () => {
  const tokenize = loadTokenizer(join(await tinyModel(), "tokenizer.json"));
  const whole = new Tokenizer(TOKENIZER, {});
  expect(TEXTS.map(tokenize)).toEqual(TEXTS.map((text) => whole.encode(text).ids));
});

it("gives the vectors of a textbook BERT, whatever text came before", async () => {
  const embed = loadBert(await tinyModel());
  for (const text of [...TEXTS, ...TEXTS]) {
    const { ids } = new Tokenizer(TOKENIZER, {}).encode(text);
    const expected = textbookBert(ids.length > 128 ? [...ids.slice(0, 127), 2] : ids);
    expect(embed(text)).toEqual(expected.map((value) => expect.closeTo(value, 5)));
  }
});

const [WIDTH, INNER, HEAD] = [8, 12, 4];
const LAYERS = ["encoder.layer.0", "encoder.layer.1"];
const range = (length: number) => [...Array(length).keys()];
const tensors = new Map<string, number[][]>();

/** Made-up weights, recorded so that `tinyModel` can write out those that `textbookBert` uses. */
function tensor(name: string, rows: number, columns: number) {
  const make = () => range(rows).map((row) => range(columns).map((column) => chance(`${name} ${row} ${column}`) - 0.5));
  return tensors.set(name, tensors.get(name) ?? make()).get(name) ?? [];
}

function textbookBert(ids: number[]) {
  type Row = number[];
  const total = (row: Row) => row.reduce((sum, value) => sum + value, 0);
  const times = (a: Row, b: Row = []) => a.map((value, at) => value * (b[at] ?? 0));
  const plus = (a: Row = [], b: Row = []) => a.map((value, at) => value + (b[at] ?? 0));
  const dense = (name: string, x: Row, width = WIDTH) =>
    plus(
      tensor(`${name}.weight`, width, x.length).map((row) => total(times(row, x))),
      tensor(`${name}.bias`, 1, width)[0],
    );
  function norm(name: string, x: Row) {
    const centred = x.map((value) => value - total(x) / WIDTH);
    const scaled = centred.map((value) => (value * Math.sqrt(WIDTH)) / Math.hypot(...centred));
    const [scale, shift] = ["weight", "bias"].map((part) => tensor(`${name}.LayerNorm.${part}`, 1, WIDTH)[0]);
    return plus(times(scaled, scale), shift);
  }
  // The normal distribution's integral, by the midpoint rule.
  const gelu = (x: number) =>
    x *
    (0.5 +
      (total(range(200).map((at) => Math.exp((((at + 0.5) * x) / 200) ** 2 / -2))) * x) / 200 / Math.sqrt(2 * Math.PI));
  const table = (name: string, rows: number) => tensor(`embeddings.${name}_embeddings.weight`, rows, WIDTH);

  let xs = ids.map((id, at) =>
    norm("embeddings", plus(plus(table("word", 20)[id], table("position", 128)[at]), table("token_type", 2)[0])),
  );
  for (const layer of LAYERS) {
    const all = (part: string) => xs.map((x) => dense(`${layer}.attention.self.${part}`, x));
    const [queries, keys, values] = [all("query"), all("key"), all("value")];
    xs = queries.map((query, token) => {
      const mixed = range(WIDTH).map((column) => {
        const head = column - (column % HEAD);
        const shares = keys.map((key) => Math.exp(total(times(query, key).slice(head, head + HEAD)) / Math.sqrt(HEAD)));
        return (
          total(
            times(
              shares,
              values.map((value) => value[column] ?? 0),
            ),
          ) / total(shares)
        );
      });
      const x = norm(`${layer}.attention.output`, plus(dense(`${layer}.attention.output.dense`, mixed), xs[token]));
      const inner = dense(`${layer}.intermediate.dense`, x, INNER).map(gelu);
      return norm(`${layer}.output`, plus(dense(`${layer}.output.dense`, inner), x));
    });
  }
  const sum = xs.reduce((a, b) => plus(a, b));
  return sum.map((value) => value / Math.hypot(...sum));
}

/** Writes a model of two small layers in the files of a real one, and gives its folder. */
async function tinyModel() {
  textbookBert([0]);
  const folder = await mkdtemp(join(tmpdir(), "model-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const numbers: number[] = [];
  const entries = [...tensors].map(([name, rows]) => [
    name,
    {
      dtype: "F32",
      shape: [rows.length, rows[0]?.length],
      data_offsets: [4 * numbers.length, 4 * numbers.push(...rows.flat())],
    },
  ]);
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const shape = {
    hidden_size: WIDTH,
    intermediate_size: INNER,
    num_attention_heads: WIDTH / HEAD,
    num_hidden_layers: LAYERS.length,
    layer_norm_eps: 1e-12,
  };
  await writeFile(
    join(folder, "model.safetensors"),
    [BigUint64Array.of(BigInt(header.length)), header, Float32Array.from(numbers)].map(
      ({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength),
    ),
  );
  await writeFile(join(folder, "config.json"), JSON.stringify(shape));
  await writeFile(join(folder, "tokenizer.json"), JSON.stringify(TOKENIZER));
  return folder;
}
