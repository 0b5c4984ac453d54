import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { readConfig } from "@/lib/platform/config";
import { endpointOf } from "@/lib/platform/config/models";
import { startTrace } from "@/lib/platform/trace/tracer";
import { chatStream, failing, scriptedModel } from "@/test/model";
import { NOW, openTestRuntime } from "@/test/runtime";
import { passingLedger, storedLedger } from "./budget";
import { createModels } from "./models";

let model;
beforeAll(async () => {
  model = await scriptedModel();
});
afterAll(() => model.stop());

const PROMPT = { system: "Reply in JSON.", messages: [{ role: "user", content: "hello" }], maxTokens: 50 };
const TOOLS = [{ name: "forecast", description: "A forecast", schema: { type: "object" } }];

function setUp(replies, settings = {}, ledger = passingLedger()) {
  model.follow({ specialist: replies });
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const models = createModels(readConfig({ OFFLINE: "1", ...model.settings, ...settings }), log, ledger);
  const trace = startTrace("test", NOW);
  const ask = (prompt = {}, turn = models.forTurn(), role = "specialist") =>
    turn.ask(role, { ...PROMPT, ...prompt }, new AbortController().signal, trace.root);
  const faultOf = (...given) =>
    ask(...given).then(
      () => "none",
      (fault) => fault.kind,
    );
  return { models, ask, faultOf, logged, trace };
}

describe("providers", () => {
  it.each([
    [{}, "openai", "https://api.openai.com/v1"],
    [{ LLM_PROVIDER: "dashscope" }, "dashscope", "https://dashscope.aliyuncs.com/compatible-mode/v1"],
    [{ LLM_BASE_URL: "https://dashscope-intl.aliyuncs.com/compatible-mode/v1" }, "dashscope"],
    [{ LLM_BASE_URL: "https://api.deepseek.com" }, "deepseek"],
    [{ LLM_BASE_URL: "http://gpu-box:11434/v1" }, "ollama"],
    [{ LLM_BASE_URL: "http://127.0.0.1:8080/v1" }, "llama.cpp"],
    [{ LLM_BASE_URL: "https://llm.example.com/v1" }, "compatible"],
  ])("knows %o as %s", (settings, name, baseUrl = settings.LLM_BASE_URL) => {
    expect(endpointOf(settings)).toMatchObject({ name, baseUrl });
  });

  it.each([
    ["openai", { response_format: { type: "json_object" } }],
    ["dashscope", { enable_thinking: false, response_format: { type: "json_object" } }],
    ["deepseek", { thinking: { type: "disabled" }, response_format: { type: "json_object" } }],
    ["ollama", { reasoning_effort: "none", response_format: { type: "json_schema" } }],
    [
      "llama.cpp",
      {
        chat_template_kwargs: { enable_thinking: false },
        response_format: { json_schema: { schema: { type: "object" } } },
      },
    ],
  ])("asks %s for JSON in its own way, on the chat path", async (LLM_PROVIDER, body) => {
    await setUp(["{}"], { LLM_PROVIDER, LLM_API_KEY: "k" }).ask({ json: { type: "object" } });
    expect(model.calls[0]).toMatchObject({
      url: { pathname: "/v1/chat/completions" },
      headers: { authorization: "Bearer k" },
      body,
    });
  });

  it("reads DashScope's stream: null fields, empty ids on later pieces, and usage with no choices", async () => {
    const dashscope = (_, response) => {
      const { raw } = chatStream(response);
      const piece = (call, more = {}) =>
        raw({
          usage: null,
          system_fingerprint: null,
          choices: [{ index: 0, delta: { tool_calls: [{ index: 0, type: "function", ...call }], ...more } }],
        });
      piece({ id: "call_7", function: { name: "forecast", arguments: "" } }, { role: "assistant", content: null });
      for (const text of ['{"city": "杭', '州"}', ""]) piece({ id: "", function: { arguments: text } });
      raw({ usage: null, choices: [{ index: 0, delta: {}, finish_reason: "tool_calls", logprobs: null }] });
      raw({
        choices: [],
        usage: {
          prompt_tokens: 210,
          completion_tokens: 19,
          total_tokens: 229,
          prompt_tokens_details: { cached_tokens: 0 },
        },
      });
      response.end("data: [DONE]\n\n");
    };
    expect(await setUp([dashscope]).ask({ tools: TOOLS })).toMatchObject({
      toolCalls: [{ name: "forecast", input: { city: "杭州" } }],
      tokens: { input: 210, output: 19 },
    });
  });

  it("keeps DeepSeek's reasoning out of the text, and counts its tokens", async () => {
    const deepseek = (_, response) => {
      const { raw, delta } = chatStream(response);
      delta({ role: "assistant", content: null, reasoning_content: "They want a forecast, so I call the tool." });
      delta({
        content: "",
        tool_calls: [
          {
            index: 0,
            id: "call_00_a",
            type: "function",
            function: { name: "forecast", arguments: '{"city": "Lhasa"}' },
          },
        ],
      });
      const usage = {
        prompt_tokens: 300,
        completion_tokens: 80,
        completion_tokens_details: { reasoning_tokens: 50 },
        prompt_cache_hit_tokens: 256,
        prompt_cache_miss_tokens: 44,
      };
      raw({ choices: [{ index: 0, delta: { content: "" }, finish_reason: "tool_calls" }], usage });
      response.end("data: [DONE]\n\n");
    };
    expect(await setUp([deepseek]).ask({ tools: TOOLS })).toMatchObject({
      text: "",
      toolCalls: [{ input: { city: "Lhasa" } }],
      tokens: { input: 300, output: 80 },
    });
  });

  it("gives each role its own model", async () => {
    const { ask } = setUp(["a", "b"], { LLM_MODEL_REVIEWER: "careful" });
    await ask({}, undefined, "reviewer");
    await ask({}, undefined, "planner");
    expect(model.calls.map(({ body }) => body.model)).toEqual(["careful", "scripted"]);
  });
});

describe("a failing model", () => {
  const page = (_, response) => response.writeHead(200, { "content-type": "text/html" }).end("<html></html>");
  it.each([
    ["refused", [failing(401)]],
    ["not_found", [failing(404)]],
    ["rejected", [failing(400)]],
    ["busy", [failing(429), failing(503)]],
    ["unreachable", [(_, response) => response.destroy(), (_, response) => response.destroy()]],
    ["garbled", [page]],
    ["slow", [(_, response) => chatStream(response).say("and then")]],
    ["none", [failing(503), "fine"]],
  ])("ends as %s, retrying only what may pass", async (kind, replies) => {
    expect(await setUp(replies, { LLM_TIMEOUT_MS: "1500" }).faultOf()).toBe(kind);
    expect(model.leftovers()).toEqual([]);
  });

  it("is explained in the log and the trace, without the key", async () => {
    const { faultOf, logged, trace } = setUp([failing(401, "bad key hunter2-key, or sk-ab***yz")], {
      LLM_API_KEY: "hunter2-key",
    });
    await faultOf();
    expect(logged.join()).toContain("Check LLM_API_KEY");
    expect(logged.join() + JSON.stringify(trace.finish())).not.toMatch(/hunter2|sk-ab/);
  });

  it("is left alone after three failures in a row", async () => {
    const { faultOf } = setUp([failing(401), failing(401), failing(401)]);
    const faults = [await faultOf(), await faultOf(), await faultOf(), await faultOf()];
    expect([faults, model.calls.length]).toEqual([["refused", "refused", "refused", "paused"], 3]);
  });

  it("is not contacted off the machine while OFFLINE=1", async () => {
    expect(await setUp([], { LLM_BASE_URL: "https://llm.invalid/v1" }).faultOf()).toBe("offline");
  });
});

describe("limits", () => {
  it("caps the calls of one turn, and not of the next", async () => {
    const { models, faultOf } = setUp(["a", "b", "c"], { LLM_MAX_CALLS: "2" });
    const turn = models.forTurn();
    const faults = [await faultOf({}, turn), await faultOf({}, turn), await faultOf({}, turn), await faultOf()];
    expect([faults, turn.calls()]).toEqual([["none", "none", "capped", "none"], 2]);
  });

  it("counts a call that was given up against the budget", async () => {
    const { faultOf } = setUp([() => {}], { LLM_TIMEOUT_MS: "1000", LLM_DAILY_TOKENS: "10" });
    expect([await faultOf(), await faultOf()]).toEqual(["slow", "budget"]);
  });

  it("stops at the day's budget, across a restart, until the next day", async ({ onTestFinished }) => {
    const { db, close } = await openTestRuntime();
    onTestFinished(close);
    const on = (day) =>
      setUp(
        ["a"],
        { LLM_DAILY_TOKENS: "200" },
        storedLedger(db, () => new Date(day)),
      ).faultOf();
    const faults = [await on("2027-01-08"), await on("2027-01-08"), await on("2027-01-08"), await on("2027-01-09")];
    expect(faults).toEqual(["none", "none", "budget", "none"]);
  });
});
