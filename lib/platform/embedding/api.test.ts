import { pgTable, text } from "drizzle-orm/pg-core";
import { pino } from "pino";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { embeddingColumns } from "@/db/schema/columns";
import { examineEmbedder } from "@/lib/operator/doctor/embedder";
import { embeddingApi, wordVector } from "@/test/embedder";
import { failing } from "@/test/model";
import { openTestRuntime } from "@/test/runtime";
import { json } from "@/test/stand-in";
import { readConfig } from "../config";
import { createEmbedder } from "./create";
import { embeddingEndpointOf } from "./endpoint";
import { similarity, tryEmbed } from "./vectors";

const NEVER = new AbortController().signal;
let api;
beforeAll(async () => {
  api = await embeddingApi();
});
beforeEach(() => {
  api.behave();
  api.calls.length = 0;
});
afterAll(() => api.stop());

const embedderOf = (settings) => createEmbedder(readConfig({ OFFLINE: "1", ...settings }), pino({ level: "silent" }));

it("takes what the settings leave out from the chat model's provider, but sends its key nowhere else", () => {
  const endpoint = (settings) => embeddingEndpointOf(readConfig(settings));
  const dashscope = { LLM_PROVIDER: "dashscope", LLM_API_KEY: "k" };
  expect(endpoint(dashscope)).toMatchObject({ model: "text-embedding-v4", apiKey: "k", batch: 10 });
  expect(endpoint({ ...dashscope, ...api.settings })).toMatchObject({ model: "stand-in", apiKey: undefined });
  expect(endpoint({ LLM_PROVIDER: "ollama", EMBEDDING_MODEL: "m" }).baseUrl).toContain(":11434");
  expect(endpoint({ ...dashscope, EMBEDDER: "local" })).toBeUndefined();
  expect(endpoint({ LLM_PROVIDER: "deepseek", LLM_API_KEY: "k" })).toBeUndefined();
  expect(embedderOf(dashscope)).toBeUndefined();
  expect(() => readConfig({ EMBEDDING_BASE_URL: api.url })).toThrow(/EMBEDDING_MODEL/);
});

it("embeds in batches that every provider takes, in order", async () => {
  const texts = Array.from({ length: 23 }, (_, index) => `text ${index}`);
  expect(await embedderOf(api.settings).embed(texts, NEVER)).toEqual(texts.map((one) => wordVector(one)));
  expect(api.calls.map(({ body }) => body.input.length)).toEqual([10, 10, 3]);
});

it.each([undefined, {}, { total_tokens: 3 }, { prompt_tokens: null }])(
  "takes a reply whose usage is %o",
  async (usage) => {
    api.behave((_, response) => json(response, { data: [{ embedding: [1, 2] }], usage }));
    expect(await embedderOf(api.settings).embed(["a"], NEVER)).toEqual([[1, 2]]);
    expect(await examineEmbedder(readConfig({ OFFLINE: "1", ...api.settings }))).toMatchObject({ state: "ok" });
  },
);

it("reports a failure without the key, and rests after several", async () => {
  const embedder = embedderOf({ ...api.settings, EMBEDDING_API_KEY: "hush" });
  api.behave(failing(401, "bad key hush"));
  await expect(embedder.embed(["a"], NEVER)).rejects.toThrow("HTTP 401: bad key [key]");
  for (const data of [[], [{ embedding: [0, 0] }]]) {
    expect(embedder.ready()).toBe(true);
    api.behave((_, response) => json(response, { data }));
    await expect(embedder.embed(["a"], NEVER)).rejects.toThrow("one usable vector");
  }
  expect(embedder.ready()).toBe(false);
});

it("compares a vector only with those of its model and width", async () => {
  const runtime = await openTestRuntime(api.settings);
  const notes = pgTable("notes", { id: text(), ...embeddingColumns() });
  await runtime.db.execute("create table notes (id text, embedding_model text, embedding vector)");
  const wish = await tryEmbed(runtime, "snow");
  await runtime.db
    .insert(notes)
    .values([
      { id: "same", ...wish },
      { id: "narrow", ...wish, embedding: [1, 2] },
      { id: "other", ...wish, embeddingModel: "other" },
      { id: "none" },
    ]);
  const rows = await runtime.db.select({ near: similarity(notes, wish), vector: notes.embedding }).from(notes);
  await runtime.close();
  expect(rows.map(({ near }) => near)).toEqual([expect.closeTo(1), null, null, null]);
  expect(rows[1].vector).toEqual([1, 2]);
});
