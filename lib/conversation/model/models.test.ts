import { once } from "node:events";
import { pino } from "pino";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { readConfig } from "@/lib/platform/config";
import { endpointOf } from "@/lib/platform/config/models";
import { startTrace } from "@/lib/platform/trace/tracer";
import { calling, chatStream, failing, scriptedModel } from "@/test/model";
import { responsesStream } from "@/test/model-services";
import { NOW, openTestRuntime } from "@/test/runtime";
import { json } from "@/test/stand-in";
import { memoryLedger, storedLedger } from "./budget";
import { charsIn } from "./complete";
import { createModels } from "./models";

let model;
beforeAll(async () => {
  model = await scriptedModel();
});
afterAll(() => model.stop());

const PROMPT = { system: "Reply in JSON.", messages: [{ role: "user", content: "hello" }], maxTokens: 50 };
const TOOLS = [{ name: "forecast", description: "A forecast", schema: { type: "object" } }];

function setUp(replies, settings = {}, ledger = memoryLedger()) {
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
  return { models, ask, faultOf, logged, trace, spent: ledger.spentToday };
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
    ["gemini", { reasoning_effort: "low", response_format: { type: "json_object" } }],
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
      body: { ...body, max_tokens: 8192 },
    });
  });

  it.each([{}, { LLM_API: "chat" }])(
    "keeps OpenAI's JSON mode and temperature behind a proxy, with %o",
    async (more) => {
      await setUp(["{}"], { LLM_PROVIDER: "openai", ...more }).ask({ json: {} });
      const [{ body }] = model.calls;
      expect(body).toMatchObject({
        response_format: { type: "json_object" },
        temperature: 0,
        max_completion_tokens: 8192,
      });
      expect(body).not.toHaveProperty("reasoning");
    },
  );

  it("leaves out its ceiling on tokens when the service refuses it, or the operator sets one", async () => {
    const refusal = failing(400, "Range of max_tokens should be [1, 2000]");
    await setUp([refusal, "a"], { LLM_PROVIDER: "dashscope" }).ask();
    expect(model.calls.map(({ body }) => body.max_tokens)).toEqual([8192, undefined]);
    await setUp(["a"], { LLM_PROVIDER: "openai", LLM_EXTRA_BODY: '{"max_tokens":500}' }).ask();
    expect(Object.entries(model.calls[0].body).filter(([name]) => name.startsWith("max_"))).toEqual([
      ["max_tokens", 500],
    ]);
  });

  it("uses the Responses API at OpenAI's own address, and elsewhere only when told", () => {
    const proxy = { LLM_PROVIDER: "openai", LLM_BASE_URL: "https://proxy.example.com/v1" };
    const settings = [{}, { LLM_API: "chat" }, proxy, { ...proxy, LLM_API: "responses" }];
    expect(settings.map((one) => endpointOf(one).dialect.api)).toEqual(["responses", "chat", "chat", "responses"]);
  });

  it("sends an unknown service only what they all take", async () => {
    await setUp(["{}"]).ask({ json: { type: "object" }, tools: TOOLS });
    expect(Object.keys(model.calls[0].body).sort()).toEqual(["messages", "model", "stream", "stream_options", "tools"]);
  });

  it("adds, replaces and removes the fields of LLM_EXTRA_BODY, but not the conversation", async () => {
    const LLM_EXTRA_BODY = '{"top_k":5,"enable_thinking":true,"temperature":null}';
    await setUp(["a"], { LLM_PROVIDER: "dashscope", LLM_EXTRA_BODY }).ask();
    expect(model.calls[0].body).toMatchObject({ top_k: 5, enable_thinking: true });
    expect(model.calls[0].body).not.toHaveProperty("temperature");
    for (const bad of ["top_k=5", "[]", '{"messages":[]}'])
      expect(() => readConfig({ LLM_EXTRA_BODY: bad })).toThrow(/^LLM_EXTRA_BODY: must/);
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
    const { ask, spent } = setUp([dashscope]);
    expect((await ask({ tools: TOOLS })).toolCalls).toEqual([{ name: "forecast", input: { city: "杭州" } }]);
    expect(await spent()).toBe(229);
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
    const { ask, spent } = setUp([deepseek]);
    expect(await ask({ tools: TOOLS })).toMatchObject({ text: "", toolCalls: [{ input: { city: "Lhasa" } }] });
    expect(await spent()).toBe(380);
  });

  it("gives each role its own model", async () => {
    const { ask } = setUp(["a", "b"], { LLM_MODEL_REVIEWER: "careful" });
    await ask({}, undefined, "reviewer");
    await ask({}, undefined, "planner");
    expect(model.calls.map(({ body }) => body.model)).toEqual(["careful", "scripted"]);
  });
});

describe("the Responses API", () => {
  function respond(write, settings = {}) {
    model.behave((_, response) => write(responsesStream(response), response));
    onTestFinished(() => model.behave());
    return setUp([], { LLM_PROVIDER: "openai", LLM_API: "responses", ...settings });
  }

  it.each([
    ["gpt-4.1", undefined, { temperature: 0 }],
    ["gpt-5-mini", undefined, { reasoning: { effort: "low" } }],
    ["gpt-5.6", undefined, { reasoning: { effort: "none" }, temperature: 0 }],
    ["gpt-5.6", '{"reasoning_effort":"high"}', { reasoning: { effort: "high" } }],
    [
      "a-deployment",
      '{"reasoning":{"effort":"high"},"max_output_tokens":9000,"prompt_cache_key":"trips"}',
      { reasoning: { effort: "high" }, max_output_tokens: 9000, prompt_cache_key: "trips" },
    ],
  ])("asks %s, with the extra fields %s, and has nothing stored", async (LLM_MODEL, LLM_EXTRA_BODY, fields) => {
    const { ask } = respond((stream) => [stream.say("{}"), stream.end()], { LLM_MODEL, LLM_EXTRA_BODY });
    expect(await ask({ json: {}, tools: TOOLS })).toMatchObject({ text: "{}", isCut: false });
    const { input: _, include: __, ...body } = model.calls[0].body;
    expect(body).toEqual({
      model: LLM_MODEL,
      stream: true,
      store: false,
      max_output_tokens: 8192,
      text: { format: { type: "json_object" } },
      tools: [expect.objectContaining({ name: "forecast", strict: false })],
      ...fields,
    });
  });

  it("knows a reply that broke off, one that thinking used up, and an error in the stream", async () => {
    expect(await respond((stream, response) => [stream.say("and"), response.end()]).ask()).toMatchObject({
      isCut: true,
    });
    const starved = respond((stream) => [stream.think(), stream.end("max_output_tokens")]);
    expect([await starved.faultOf(), await starved.spent()]).toEqual(["no_room", 1600]);
    const error = { type: "insufficient_quota", code: "insufficient_quota", message: "You exceeded your quota" };
    const { faultOf, logged } = respond((stream) => stream.send("error", { sequence_number: 1, error }));
    expect([await faultOf(), logged.join()]).toEqual(["busy", expect.stringContaining("You exceeded your quota")]);
  });
});

describe("a model that thinks", () => {
  /** The first deadline passes once the stream is open; the handler is then called, with a way to pass the second. */
  async function pastTheDeadline({ faultOf }, open, then) {
    const timers = vi.spyOn(globalThis, "setTimeout");
    const expire = () => timers.mock.calls.findLast(([, ms]) => ms === 500_000)[0]();
    const reads = vi.spyOn(ReadableStreamDefaultReader.prototype, "read");
    let stream;
    const begin = (_, response) => {
      stream = chatStream(response);
      open(stream);
    };
    model.follow({ specialist: [begin] });
    const fault = faultOf();
    const isRead = ({ value }) => value?.value?.type === "response-metadata";
    await vi.waitFor(() => expect(reads.mock.settledResults.some(isRead)).toBe(true), 10_000);
    await new Promise(setImmediate);
    expire();
    then(stream, expire);
    return fault.finally(vi.restoreAllMocks);
  }
  const patient = () => setUp([], { LLM_TIMEOUT_MS: "500000" });
  const aloud = (stream) => stream.delta({ reasoning_content: "Hmm." });
  const silently = (stream) => stream.delta({ role: "assistant" });

  it.each([aloud, silently])("is given as long again for its first word", async (open) => {
    expect(await pastTheDeadline(patient(), open, (stream) => [stream.say("Yes."), stream.end()])).toBe("none");
  });

  it("is left alone when even that runs out three times in a row", async () => {
    const models = patient();
    for (let turn = 0; turn < 3; turn++)
      expect(await pastTheDeadline(models, aloud, (_, expire) => expire())).toBe("thinking");
    expect(await models.faultOf()).toBe("paused");
  });

  it("is only slow when it hangs after its first word", async () => {
    const hanging = (_, response) => {
      const stream = chatStream(response);
      aloud(stream);
      stream.say("and");
    };
    expect(await setUp([hanging], { LLM_TIMEOUT_MS: "1500" }).faultOf()).toBe("slow");
  });

  it.each([
    [20, undefined, 2000],
    [400, undefined, 8192],
    [400, '{"max_tokens":3000}', 3000],
  ])("is billed for %i silent seconds before Stop, within the ceiling %s", async (seconds, LLM_EXTRA_BODY, tokens) => {
    const now = vi.spyOn(performance, "now").mockReturnValue(0);
    onTestFinished(() => now.mockRestore());
    const stop = new AbortController();
    const ponder = () => {
      now.mockReturnValue(seconds * 1000);
      stop.abort();
    };
    const { models, trace, spent } = setUp([ponder], { LLM_EXTRA_BODY });
    const asked = models.forTurn().ask("specialist", PROMPT, stop.signal, trace.root);
    await expect(asked).rejects.toMatchObject({ kind: "stopped" });
    expect(await spent()).toBe(tokens + Math.ceil(charsIn(PROMPT) / 3));
  });

  it("is not said to be at a wrong address when the service's own limit leaves no room to answer", async () => {
    const { faultOf, logged } = setUp([(_, response) => chatStream(response).end("length")]);
    expect([await faultOf(), logged.join()]).toEqual(["no_room", expect.stringContaining("ran out of tokens")]);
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

  it.each([
    [{ error: "No models are loaded" }, "No models are loaded"],
    [[{ error: { code: 400, message: "API key not valid.", status: "INVALID_ARGUMENT" } }], "API key not valid."],
    [{ error: { message: "Invalid input", param: "seed" } }, "seed: Invalid input"],
    [{ detail: [{ loc: ["body", "x"], msg: "Not permitted", input: "I am Li Lei" }] }, "body.x: Not permitted"],
    [{ message: "Cannot take 'Lei'" }, "Cannot take …"],
    [{ message: "Flagged: I am Li Lei, 明天去杭州看病 (rule 7)" }, "Flagged: … (rule 7)"],
    [{ message: "Bad text \\u660e\\u5929\\u53bb near 13800138000" }, "Bad text … near …"],
  ])("has its reason logged from %j, without the user's words", async (body, reason) => {
    const { faultOf, logged } = setUp([(_, response) => json(response, body, 400)]);
    await faultOf({ messages: [{ role: "user", content: "I am Li Lei, 明天去杭州看病, 13800138000" }] });
    expect(JSON.parse(logged[0]).msg).toContain(`(HTTP 400: ${reason})`);
  });

  it("is asked the usual way again after a refusal that no concession mended", async () => {
    const replies = [failing(400, "bad temperature"), failing(400, "bad temperature"), "fine"];
    const { faultOf } = setUp(replies, { LLM_PROVIDER: "deepseek" });
    expect([await faultOf(), await faultOf()]).toEqual(["rejected", "none"]);
    expect(model.calls.map(({ body }) => body.temperature)).toEqual([0, undefined, 0]);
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
  it("hangs up on a reply that runs on, and counts what it read", async () => {
    let closed;
    const endless = (_, response) => {
      closed = once(response, "close");
      chatStream(response).say("and ".repeat(500));
    };
    const { ask, spent } = setUp([endless]);
    expect(await ask()).toMatchObject({ text: "and ".repeat(51), isCut: true });
    await closed;
    expect(await spent()).toBeGreaterThan(51);
  });

  it("keeps the whole tool calls of a reply that runs on", async () => {
    const runOn = (_, response) => {
      const { delta } = chatStream(response);
      for (const [index, json] of ['{"city":"Lhasa"}', `{"city":"${"a".repeat(300)}`].entries())
        delta({ tool_calls: [{ index, id: `call_${index}`, function: { name: "forecast", arguments: json } }] });
    };
    const toolCalls = [{ name: "forecast", input: { city: "Lhasa" } }];
    expect(await setUp([runOn]).ask({ tools: TOOLS })).toEqual({ text: "", toolCalls, isCut: true });
    const long = ["forecast", { city: "a".repeat(300) }];
    expect((await setUp([calling(long)]).ask({ tools: TOOLS })).toolCalls).toHaveLength(1);
  });

  it("bills a reply that runs on in whitespace, and blames neither the address nor the model's health", async () => {
    const blank = (_, response) => chatStream(response).say(" ".repeat(300));
    const { faultOf, logged, spent } = setUp([blank, blank, blank, "fine"]);
    const faults = [await faultOf(), await faultOf(), await faultOf()];
    expect(await spent()).toBeGreaterThan(3 * 50);
    expect([...faults, await faultOf()]).toEqual(["overlong", "overlong", "overlong", "none"]);
    expect(logged.join()).not.toContain("LLM_BASE_URL");
  });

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
