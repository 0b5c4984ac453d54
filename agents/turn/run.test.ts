import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { readThread } from "@/lib/conversation/chat/read-thread";
import { readTrace } from "@/lib/platform/trace/store";
import { startChat, withSettings } from "@/test/chat";
import { openMeteo } from "@/test/open-meteo";
import { NOW, openTestRuntime } from "@/test/runtime";
import { json, standIn } from "@/test/stand-in";

let runtime, sky;
beforeAll(async () => {
  sky = await openMeteo(() => NOW);
  runtime = await openTestRuntime({ OPEN_METEO_URL: sky.url }, undefined, { sample: true });
});
afterEach(() => sky.behave());
afterAll(async () => {
  sky.stop();
  await runtime.close();
});

const ask = async (text, more?) => (await startChat(runtime)).say(text, more);
const BOTH = "明天北京到上海的高铁，再看看上海的天气";

describe("a turn with no model", () => {
  it("streams the plan, then cards, then words, and stores the same message", async () => {
    const chat = await startChat(runtime);
    const answer = await chat.say(BOTH);
    expect([...new Set(answer.events.map(({ type }) => type))]).toEqual([
      "start",
      "plan",
      "result",
      "text",
      "brief",
      "finish",
    ]);
    expect(answer).toMatchObject({ route: "rules", modelCalls: 0, complete: true });
    expect(answer.text).toMatch(/1月9日周六北京到上海的火车.*上海的天气/s);
    // The card says so, and the words need not.
    expect([answer.results[0].sources, answer.text.includes("示例")]).toEqual([["sample"], false]);
    const { title, messages } = await readThread(runtime, chat.userId, chat.threadId);
    expect([title, messages[1]]).toEqual([BOTH, JSON.parse(JSON.stringify(answer.message))]);
  });

  it("asks for what is missing, with answers that work when tapped", async () => {
    const chat = await startChat(runtime);
    const question = await chat.say("Trains from Beijing to Shanghai");
    expect(question.text).toBe("I can look up trains from Beijing to Shanghai. Which day are you leaving?");
    const answer = await chat.say(question.suggestions[1].text);
    expect(answer.items[0].start).toMatch(/^2027-01-09/);
  });

  it("reads dates in the user's zone", async () => {
    const { steps } = await ask("Weather in Paris tomorrow", { timeZone: "America/Chicago" });
    expect(steps[0].args.date).toBe("2027-01-08");
  });

  it("carries the driest day into the next step", async () => {
    const answer = await ask("看看这周末杭州哪天不下雨，找那天从上海过去最便宜的高铁");
    expect([answer.route, answer.steps[1].args.date]).toEqual(["rules", "2027-01-09"]);
    expect(answer.text).toContain("雨最少的一天");
  });

  it("names the wishes that it could not apply", async () => {
    const answer = await ask("明天北京到上海的高铁，要靠窗");
    expect([answer.route, answer.text]).toEqual(["guess", expect.stringMatching(/没能用上.*靠窗/)]);
  });

  it.each([
    ["2026年3月1日北京到上海的高铁", "date", /过去|已经过/],
    ["2月30日北京到上海的高铁", "date", /没有“2月30日”/],
    ["Trains from Beijing to Qwzrtia tomorrow", "to", /don't know a place called “Qwzrtia”/],
  ])("says what is wrong with %s, and asks again", async (text, name, cause) => {
    const answer = await ask(text);
    expect(answer).toMatchObject({
      steps: [{ state: "input-required", missing: [name] }],
      text: expect.stringMatching(cause),
    });
  });

  it("offers the other places of a shared name", async () => {
    const chat = await startChat(runtime);
    const { text, suggestions } = await chat.say("Weather in Portland tomorrow");
    expect(text).toContain("Portland, Oregon");
    const other = await chat.say(suggestions[0].text, { request: suggestions[0].request });
    expect(other.text).toContain("Portland, Maine");
  });

  it("answers a button in the page's language, whatever the names in its words", async () => {
    const request = { skill: "hotel", args: { city: "杭州", date: "明天" } };
    const reply = async (text, locale) => (await (await startChat(runtime)).say(text, { request, locale })).text;
    expect(await reply("Book 灵隐山居 湖景大床房", "en")).toMatch(/^Hotels in Hangzhou/);
    expect(await reply("预订 Pingjiang Garden Inn Twin Room", "zh")).toContain("杭州");
    // A suggestion is worded in the language of the reply that it came with.
    expect(await reply("改查杭州", "en")).toContain("杭州");
  });

  it("reads an edited chip like the user's own words, and refuses one that it cannot", async () => {
    const chat = await startChat(runtime);
    const [{ skill, args }] = (await chat.say("明天北京到上海的高铁")).steps;
    const edited = await chat.say("改一下", { request: { skill, args: { ...args, to: "南京", maxPrice: "600" } } });
    expect(edited.steps[0].args).toMatchObject({
      from: { name: "北京" },
      to: { name: "南京" },
      maxPrice: { amount: 60000 },
    });
    await expect(chat.say("改一下", { request: { skill, args: { ...args, date: "某天" } } })).rejects.toThrow(
      "train.date",
    );
  });
});

describe("an empty result", () => {
  it("is tried by another mode, and the reply says so", async () => {
    const answer = await ask("明天北京到三亚的高铁");
    expect(answer.steps).toMatchObject([{ skill: "train" }, { skill: "flight", insteadOf: "s1", state: "completed" }]);
    expect(answer.text).toMatch(/没有找到.*改查机票/s);
  });

  it.each([
    ["Norah Jones concerts in Oslo", /no match for concerts featuring Norah Jones in Oslo.*only sample data/s],
    ["Weather in Oslo on 5 June", /Forecasts reach only/],
  ])("says what was looked for, and why there is nothing: %s", async (text, reply) => {
    expect((await ask(text)).text).toMatch(reply);
  });

  it("never has a stated limit dropped unasked, but offers it", async () => {
    const chat = await startChat(runtime);
    const { items, suggestions } = await chat.say("明天北京到上海60元以下的高铁");
    expect([items, suggestions[0].text]).toEqual([[], "不限最高价"]);
    expect((await chat.say(suggestions[0].text, { request: suggestions[0].request })).items).not.toEqual([]);
  });
});

describe("a step that does not finish", () => {
  it("fails alone, and the reply says what is missing", async () => {
    sky.behave((_, response) => json(response, {}, 500));
    const answer = await ask("明天北京到南京的高铁，再看看南京的天气");
    expect([answer.complete, answer.steps.map(({ state }) => state)]).toEqual([false, ["completed", "failed"]]);
    expect(answer.text).toMatch(/天气没有查到：Open-Meteo/);
  });

  it("is canceled at Stop, down to the provider's connection, and the turn is still saved", async () => {
    const stop = new AbortController();
    const closed = vi.fn();
    sky.behave((_, response) => {
      response.on("close", closed);
      stop.abort();
    });
    const chat = await startChat(runtime);
    await chat.say("银川的天气", { signal: stop.signal });
    await vi.waitFor(() => expect(closed).toHaveBeenCalled());
    const { messages } = await readThread(runtime, chat.userId, chat.threadId);
    expect(messages[1]).toMatchObject({ metadata: { complete: false } });
    expect(messages[1].parts[0].data.steps[0].state).toBe("canceled");
  });
});

describe("a trace", () => {
  it("runs from the turn down to each tool and its input", async () => {
    const spans = await (await ask("明天北京到上海的高铁")).spans();
    const tool = spans.find(({ kind }) => kind === "tool");
    const task = spans.find(({ id }) => id === tool.parentId);
    expect([tool.name, tool.attributes.input.date, task.kind, task.parentId]).toEqual([
      "query_train",
      "2027-01-09",
      "task",
      spans[0].id,
    ]);
  });

  it("is its owner's alone, and expires", async () => {
    const [chat, other] = [await startChat(runtime), await startChat(runtime)];
    const { traceId } = await chat.say("你好");
    await expect(readTrace(runtime, other.userId, traceId)).rejects.toMatchObject({ code: "not_found" });
    const later = { ...runtime, now: () => new Date("2027-01-16") };
    await expect(readTrace(later, chat.userId, traceId)).rejects.toMatchObject({ code: "not_found" });
  });

  it("goes to an OpenTelemetry collector under the same id", async ({ onTestFinished }) => {
    const collector = await standIn((_, response) => json(response, {}));
    onTestFinished(collector.stop);
    const settings = {
      OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
      OTEL_EXPORTER_OTLP_HEADERS: "authorization=Basic%20a+b=",
    };
    const { traceId } = await (await startChat(withSettings(runtime, settings))).say("明天北京到上海的高铁");
    await vi.waitFor(() => expect(collector.calls).toHaveLength(1));
    const [{ url, headers, body }] = collector.calls;
    expect([url.pathname, headers.authorization]).toEqual(["/v1/traces", "Basic a+b="]);
    expect(body.resourceSpans[0].scopeSpans[0].spans).toContainEqual(
      expect.objectContaining({ traceId, name: "tool query_train" }),
    );
  });
});
