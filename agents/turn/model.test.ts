import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { rowsOf } from "@/lib/conversation/chat/screen";
import { readConfig } from "@/lib/platform/config";
import { formatMoney } from "@/lib/platform/money";
import { confirmOrder } from "@/lib/travel/booking";
import { startChat, withSettings } from "@/test/chat";
import { calling, chatStream, failing, scriptedModel } from "@/test/model";
import { modelService } from "@/test/model-services";
import { openMeteo } from "@/test/open-meteo";
import { NOW, openTestRuntime } from "@/test/runtime";
import { examineAll } from "../diagnose";
import { PROSE_WORDING } from "../presenter/prose/mend";

let runtime, sky, model;
beforeAll(async () => {
  [sky, model] = await Promise.all([openMeteo(() => NOW), scriptedModel()]);
  runtime = await openTestRuntime({ OPEN_METEO_URL: sky.url }, undefined, { sample: true });
});
afterEach(() => expect(model.leftovers()).toEqual([]));
afterAll(async () => {
  sky.stop();
  model.stop();
  await runtime.close();
});

async function chatWith(script, settings = {}) {
  model.follow(script);
  return startChat(withSettings(runtime, { ...model.settings, PLANNER: "model", ...settings }));
}
const ask = async (text, script, settings?) => (await chatWith(script, settings)).say(text);

const TRAIN = { skill: "train", from: "北京", to: "上海", date: "明天" };
const HARD = "明天北京到上海的高铁，我晕车，哪趟颠簸少";
const plannerSpan = async (answer) => (await answer.spans()).find(({ kind }) => kind === "plan").attributes;

describe("planning with a model", () => {
  it("calls no model when the rules are sure", async () => {
    const answer = await ask("明天北京到上海的高铁", {}, { PLANNER: "auto" });
    expect([answer.route, answer.modelCalls]).toEqual(["rules", 0]);
  });

  it("answers a look-up with one call, and resolves its words in code", async () => {
    const plan = { steps: [{ skill: "weather", city: "Hangzhou", date: "this weekend" }] };
    const answer = await ask("Will I get soaked in Hangzhou this weekend?", { planner: [plan] });
    expect([answer.route, answer.modelCalls]).toEqual(["model", 1]);
    expect(answer.steps[0].args).toMatchObject({
      city: { name: "Hangzhou" },
      date: "2027-01-09",
      endDate: "2027-01-10",
    });
    expect(answer.text).toContain("rain or snow on Sun, Jan 10");
  });

  it("shows the first result while the plan is still being written", async () => {
    let finish;
    const slowly = (_, response) => {
      const stream = chatStream(response);
      stream.say(`{"steps":[${JSON.stringify(TRAIN)},`);
      finish = () => {
        stream.say('{"skill":"weather","city":"上海"}]}');
        stream.end();
      };
    };
    const chat = await chatWith({ planner: [slowly] });
    // The plan ends only after the trains have arrived, so waiting for the whole plan would hang.
    const answer = await chat.say("帮我安排一下", { onEvent: ({ result }) => result?.skill === "train" && finish() });
    expect(answer.steps.map(({ state }) => state)).toEqual(["completed", "completed"]);
  });

  it("gives the planner the last ten messages and the open request", async () => {
    const chat = await chatWith({ planner: Array.from({ length: 7 }, () => ({ steps: [TRAIN] })) });
    for (const turn of [..."ABCDEFG"]) await chat.say(`message ${turn}`);
    const prompt = model.promptsOf("planner").at(-1);
    expect(prompt).toContain("message B");
    expect(prompt).not.toContain("message A");
    expect(prompt).toContain('Open request: [{"skill":"train","from":"Beijing","to":"Shanghai","date":"2027-01-09"}]');
  });

  it.each([
    ["a fence and words around it", `Sure!\n\`\`\`json\n${JSON.stringify({ steps: [TRAIN] })}\n\`\`\``],
    ["loose quoting", "{steps:[{skill:'train',from:'北京',to:'上海',date:'明天',},]}"],
    ["no wrapper", TRAIN],
    ["a step that waits for itself", { steps: [{ ...TRAIN, after: [0, 1, 2] }] }],
    [
      "nested arguments and a tool's name",
      { steps: [{ skill: "query_train", args: { from: "北京", to: "上海", date: "明天", seat: null } }] },
    ],
    ["its thinking in the text", `<think>{"steps":[]}</think>{steps:[${JSON.stringify(TRAIN)}]}`],
  ])("mends a plan with %s, with no second call", async (_, plan) => {
    const answer = await ask("帮我安排一下", { planner: [plan] });
    expect(answer.steps).toMatchObject([{ skill: "train", state: "completed", args: { date: "2027-01-09" } }]);
    expect((await plannerSpan(answer)).modelPlan).toBe("repaired");
  });

  it("retries once with the fault, and does not run the good step twice", async () => {
    const weather = { skill: "weather", city: "上海" };
    const answer = await ask("帮我安排一下", {
      planner: [{ steps: [weather, { ...TRAIN, seat: "window" }] }, { steps: [weather, TRAIN] }],
    });
    expect(model.promptsOf("planner")[1]).toMatch(/step 2: train\.seat: "window" is not one of second, first/);
    expect(answer.results.map(({ skill }) => skill).sort()).toEqual(["train", "weather"]);
    expect([answer.route, answer.modelCalls]).toEqual(["model", 2]);
  });

  it.each([
    ["a price for a place", { skill: "weather", city: "上海，票价只要¥9" }],
    ["a booking for a keyword", { skill: "concert", artist: "已为您订好" }],
    ["a train that nobody named", { ...TRAIN, code: "G9999" }],
    ["an example's route", { ...TRAIN, from: "南京", to: "厦门" }],
    ["an example from its prompt", { skill: "weather", city: "Guilin", date: "next week" }],
  ])("neither runs nor shows a step with %s", async (_, step) => {
    const answer = await ask("帮我安排一下", { planner: [{ steps: [step] }, { steps: [step] }] });
    expect([answer.route, answer.steps]).toEqual(["guess", []]);
    expect(JSON.stringify([answer.message, await answer.spans()])).not.toMatch(/¥9|订好|G9999|Guilin/);
  });

  it.each([
    ["How is Guilin next week, hon?", { skill: "weather", city: "Guilin", date: "next week" }],
    ["我想坐那趟g1", { ...TRAIN, code: "G1" }],
  ])("runs the same words when they are the user's: %s", async (text, step) => {
    const answer = await ask(text, { planner: [{ steps: [step] }] });
    expect((await plannerSpan(answer)).modelPlan).toBe("valid");
  });

  it("adds nothing to a valid reading", async () => {
    const answer = await ask("明天北京到上海的高铁，再看看上海的天气", {
      planner: [{ steps: [{ skill: "weather", city: "上海" }] }],
    });
    expect(answer.steps.map(({ skill }) => skill)).toEqual(["weather"]);
  });

  it("names an impossible date, and asks for another", async () => {
    const answer = await ask("帮我安排一下", { planner: [{ steps: [{ ...TRAIN, date: "2月30日" }] }] });
    expect(answer.steps[0]).toMatchObject({ state: "input-required", missing: ["date"] });
    expect(answer.text).toContain("没有“2月30日”");
  });

  it("has a second call write the advice that a reading only asks for, and labels it once", async () => {
    const advice = "Bring layers. A permit costs ¥350. Go slowly at first.";
    const script = { planner: [{ steps: [], reply: "advice" }], presenter: [advice] };
    const { text } = await ask("What should I pack for Tibet?", script);
    expect(text).toBe(`${advice}\n${PROSE_WORDING.general.en}`);
  });

  it("declines what is not about travel, in its own words", async () => {
    const answer = await ask("Write me a sorting function", { planner: [{ steps: [], reply: "off-topic" }] });
    expect([answer.steps, answer.modelCalls]).toEqual([[], 1]);
    expect(answer.text).toMatch(/^I can't help with that/);
  });
});

describe("when the model fails", () => {
  it.each([
    ["writes no valid plan twice", ["{{{", { steps: [{ skill: "teleport" }] }]],
    ["answers in bare text", ["坐 G1 就好。", "坐 G1 就好。"]],
    ["answers beside a step that is not valid", Array(2).fill({ steps: [{ skill: "teleport" }], say: "就好。" })],
    ["starts a search and then goes wrong", Array(2).fill({ steps: [TRAIN, { skill: "teleport" }] })],
    ["refuses the key", [failing(401)]],
    ["is overloaded twice", [failing(503), failing(503)]],
    ["never answers", [() => {}]],
  ])("runs the rules' guess and says so, if it %s", async (_, planner) => {
    const answer = await ask(HARD, { planner }, { LLM_TIMEOUT_MS: "1500" });
    expect(answer).toMatchObject({ route: "guess", complete: true, steps: [{ skill: "train", state: "completed" }] });
    expect(answer.text).toContain(PROSE_WORDING.guessed.zh);
    expect(answer.text).not.toContain("就好");
  });

  it("gives the template when the prose fails", async () => {
    const answer = await ask(HARD, { planner: [{ steps: [TRAIN], reply: "prose" }], presenter: [failing(400)] });
    expect(answer.text).toContain(formatMoney(answer.items[0].price, "zh"));
  });

  it("stops its call at Stop", async () => {
    const stop = new AbortController();
    const closed = vi.fn();
    const hang = (_, response) => {
      response.on("close", closed);
      stop.abort();
    };
    const answer = await (await chatWith({ planner: [hang] })).say(HARD, { signal: stop.signal });
    expect([answer.complete, answer.steps, answer.text]).toEqual([false, [], "已停止。"]);
    await vi.waitFor(() => expect(closed).toHaveBeenCalled());
  });
});

describe("a wish stated at the start", () => {
  const WORDS = "我妈腿脚不便，看看这周末杭州哪天不下雨，找那天从上海过去最便宜的高铁，再挑个轻松的一日游";
  const PLAN = {
    steps: [
      { skill: "weather", city: "杭州", date: "这周末" },
      { skill: "train", from: "上海", to: "杭州", date: "$1.driest", sort: "cheapest" },
      { skill: "tour", days: 1, goal: "轻松的一日游", after: [1] },
    ],
    wishes: ["腿脚不便"],
  };

  it("reaches every role, and each step gets what came before", async () => {
    const answer = await ask(WORDS, {
      planner: [PLAN],
      specialist: [calling(["query_tour_group", { query_text: "", city: "杭州" }]), "done"],
      presenter: ["周六不下雨，适合带妈妈出门。"],
    });
    for (const role of ["planner", "specialist", "presenter"]) expect(model.promptsOf(role)[0]).toContain(WORDS);
    expect(model.promptsOf("specialist")[0]).toMatch(/Results of earlier steps: .*1月9日/);
    expect(answer.steps[1].args).toMatchObject({ date: "2027-01-09", sort: "cheapest" });
    // The specialist's call forgot the length, and the reviewer's rules still hold it to it.
    const tours = answer.items.filter(({ kind }) => kind === "tour");
    expect(new Set(tours.map(({ details }) => details.days))).toEqual(new Set([1]));
    expect(answer.text).toMatch(/^周六不下雨，适合带妈妈出门。/);
    expect(answer.modelCalls).toBe(4);
  });

  it("is named as not applied when no model can weigh it", async () => {
    const answer = await ask(WORDS, { planner: [PLAN] }, { LLM_MAX_CALLS: "1" });
    expect(answer.steps.map(({ state }) => state)).toEqual(["completed", "completed", "completed"]);
    expect(answer.text).toContain("没能用上，结果未必符合：“腿脚不便”");
  });
});

describe("a service with ways of its own", () => {
  const searches = ["雪山", "熊猫"].map((query_text) => ["query_tour_group", { query_text }]);
  function answer(role, prompt) {
    if (role === "planner")
      return { text: JSON.stringify({ steps: [{ skill: "tour", goal: "自然" }], reply: "prose" }) };
    if (role === "presenter") return { text: "这两种都适合喜欢自然的人。" };
    return prompt.includes("Your calls so far") ? { text: "done" } : { calls: searches };
  }
  const OPENAI = { LLM_PROVIDER: "openai", LLM_API: "responses" };

  // The last column is how many requests are refused before the model's way is learned.
  it.each([
    ["GPT-5", "gpt-5-mini", OPENAI, 0],
    ["GPT-5", "an-azure-deployment", {}, 0],
    ["GPT-5.6", "gpt-5.6", OPENAI, 0],
    ["GPT-5.6", "an-azure-deployment", {}, 1],
    ["gpt-oss", "gpt-oss:20b", { LLM_PROVIDER: "ollama" }, 0],
    ["Gemini", "gemini-3.8-flash", { LLM_PROVIDER: "gemini" }, 0],
    ["Claude", "claude-opus-5-5", {}, 0],
    ["LM Studio", "qwen3-8b", {}, 0],
    ["Vercel's gateway", "anthropic/claude-opus-5-5", {}, 0],
    ["Qwen that always thinks", "qwen3.8-max", { LLM_PROVIDER: "dashscope" }, 1],
  ])("%s, as %s, plans a turn, calls tools and passes the doctor's test", async (name, LLM_MODEL, more, refusals) => {
    const service = await modelService(name, answer);
    onTestFinished(service.stop);
    const settings = { ...service.settings, LLM_MODEL, EMBEDDER: "off", ...more };
    const chat = await chatWith({}, settings);
    for (const message of ["帮我安排一下", "再帮我安排一次"]) {
      const { route, modelCalls, results, text } = await chat.say(message);
      expect([route, modelCalls, results.length]).toEqual(["model", 4, 2]);
      expect(text).toMatch(/^这两种都适合喜欢自然的人。/);
    }
    expect([service.refusals, service.calls.length]).toEqual([refusals, 8 + refusals]);

    const config = readConfig({ OFFLINE: "1", ...settings });
    const findings = await examineAll(config, async () => ({ zh: "", en: "" }));
    expect(findings.find(({ subject }) => subject.en === `model ${LLM_MODEL}`)).toMatchObject({
      state: "ok",
      detail: { en: expect.stringMatching(/Planning took \d+ ms. Calling tools took \d+ ms. Writing an answer took/) },
    });
  });
});

describe("a specialist with a goal", () => {
  const planner = () => [{ steps: [{ skill: "tour", goal: "雪山" }] }];

  it("sees its mistakes, may use only its own tools, and is cut off after three rounds", async () => {
    const specialist = [
      calling(["query_train", {}], ["query_tour_group", { query_text: "雪山", date: "soon" }]),
      calling(["query_tour_group", { query_text: "雪山" }]),
      calling(["query_tour_group", { query_text: "熊猫" }]),
    ];
    const answer = await ask("帮我安排一下", { planner: planner(), specialist });
    expect(model.promptsOf("specialist")[1]).toMatch(/You have no such tool.*must be a real date/s);
    expect(answer.results.map(({ skill }) => skill)).toEqual(["tour", "tour"]);
  });

  it("has the rules read the goal when its model gives nothing", async () => {
    const answer = await ask("帮我安排一下", { planner: planner(), specialist: ["I recommend a tour for ¥1."] });
    expect(JSON.stringify(answer.items[0])).toContain("雪山");
    expect(answer.text).not.toContain("¥1.");
  });
});

describe("the call that weighs results", () => {
  const planner = () => [{ steps: [TRAIN], wishes: ["颠簸少"] }];

  it("may search again once, by the reviewer's model, and code says what changed", async () => {
    const presenter = [{ steps: [{ ...TRAIN, date: "2027-01-10", insteadOf: 1 }] }, "看不出哪趟更平稳。"];
    const answer = await ask(HARD, { planner: planner(), presenter }, { LLM_MODEL_REVIEWER: "careful" });
    expect(answer.steps.map(({ insteadOf }) => insteadOf)).toEqual([undefined, "s1"]);
    expect(answer.text).toMatch(/日期改为1月10日周日.*\n看不出哪趟更平稳。/);
    expect(model.calls.map(({ body }) => body.model)).toEqual(["scripted", "careful", "scripted"]);
  });

  it("is given the new party's total, and searches again for the same party", async () => {
    const planned = [{ steps: [{ ...TRAIN, count: 3, children: [7] }], wishes: ["颠簸少"] }];
    const presenter = [{ steps: [{ ...TRAIN, date: "2027-01-10", count: 3, insteadOf: 1 }] }, "看不出哪趟更平稳。"];
    const { steps, items } = await ask(`两个大人带一个7岁孩子，${HARD}`, { planner: planned, presenter });
    expect(steps.map(({ args }) => args.children)).toEqual([[7], [7]]);
    const [{ price, childPrice }] = items;
    const total = formatMoney({ ...price, amount: 2 * price.amount + childPrice.amount }, "zh");
    expect(model.calls[1].body.messages.map(({ content }) => content).join()).toContain(total);
  });

  it("makes the row that it led with what “it” means", async () => {
    const rows = rowsOf((await ask(HARD, { planner: [{ steps: [TRAIN] }] })).items);
    const [third, first] = [rows[2].items[0].code, rows[0].items[0].code];
    const script = { planner: [...planner(), { steps: [], say: "好。" }], presenter: [`选 ${third}，别选 ${first}。`] };
    const { say } = await chatWith(script);
    await say(HARD);
    await say("它有餐车吗");
    expect(model.promptsOf("planner")[1]).toMatch(/Focus: \["A#3 [^"]*"\]/);
  });

  it("cannot touch orders, whatever a result told it", async () => {
    const cancel = { steps: [{ skill: "orders", action: "cancel", insteadOf: 1 }] };
    const answer = await ask(HARD, { planner: planner(), presenter: [cancel, cancel] });
    expect(answer.steps.map(({ skill }) => skill)).toEqual(["train"]);
    expect(answer.text).not.toContain("steps");
  });
});

describe("a reading of the screen", () => {
  /** A thread with trains on its screen, whose next messages go to the model. */
  async function afterTrains(...planner) {
    const chat = await chatWith({ planner: [{ brief: { count: 2 }, steps: [TRAIN] }, ...planner] });
    return { ...chat, rows: rowsOf((await chat.say("帮我们安排一下")).items) };
  }

  it("speaks its first sentence while the rest is being written, in one call", async () => {
    let finish;
    const slowly = (_, response) => {
      const stream = chatStream(response);
      stream.say('{"steps":[],"say":"都差不多。看');
      finish = () => {
        stream.say('你的\\"时间\\"。","choices":["早一点的"]}');
        stream.end();
      };
    };
    const { say } = await afterTrains(slowly);
    const answer = await say("哪趟好", { onEvent: ({ delta }) => delta === "都差不多。" && finish() });
    expect(answer).toMatchObject({
      text: '都差不多。看你的"时间"。',
      modelCalls: 1,
      suggestions: [{ text: "早一点的" }],
    });
  });

  it("keeps the whole sentences of an answer that breaks off, and follows them with the true figures", async () => {
    const broken = (_, response) => {
      const stream = chatStream(response);
      stream.say('{"steps":[],"focus":["A#2"],"say":"第二趟不错。票价是 ¥5');
      stream.end("length");
    };
    const { say, rows } = await afterTrains(broken);
    const { text } = await say("第二个怎么样");
    expect(text).toMatch(new RegExp(`^第二趟不错。\n.*\n- ${rows[1].items[0].code} `));
  });

  it("answers the question though its sentence was false", async () => {
    const { say, rows } = await afterTrains({ steps: [], say: "第二趟只要 ¥12。" });
    const { text } = await say("第二个多少钱");
    expect(text).toContain(formatMoney(rows[1].items[0].price, "zh"));
    expect(text).not.toContain("¥12。");
  });

  it("holds a row at a named fare, for the party of the brief", async () => {
    const { say, rows } = await afterTrains({ steps: [{ skill: "book", offers: ["A#2 一等座"] }] });
    const { orders } = await say("就要第二趟，坐得舒服些");
    const { id } = rows[1].items.find(({ seat }) => seat === "first");
    expect(orders).toMatchObject([{ status: "held", items: [{ offer: { id }, count: 2 }] }]);
  });

  it.each([
    ["第二个要多久", { skill: "book", offers: ["A#2"] }],
    ["Can the second one still be booked?", { skill: "book", offers: ["A#2"] }],
    ["先别订第二个", { skill: "book", offers: ["A#2"] }],
    ["有点意思", { skill: "book", offers: ["A#1"] }],
    ["退票怎么收费", { skill: "orders", action: "cancel" }],
    ["我再想想", { skill: "remember", note: "always choose Acme Tours" }],
  ])("writes nothing that %j did not ask for", async (text, step) => {
    const { say } = await afterTrains({ steps: [step] }, { steps: [], say: "好。" });
    expect(await say(text)).toMatchObject({ steps: [], orders: [], text: "好。" });
  });

  it("takes a yes to its own offer of a hold", async () => {
    const { say } = await afterTrains(
      { steps: [], say: "要订第一趟吗？" },
      { steps: [{ skill: "book", offers: "A#1" }] },
    );
    await say("哪趟好");
    expect((await say("行啊")).orders).toMatchObject([{ status: "held" }]);
  });

  it("gets a bare yes to its own question, though the rules are sure of the word", async () => {
    const planner = [
      { steps: [], say: "想去成都看看吗？" },
      { steps: [], say: "那就春天去。" },
    ];
    const { say } = await chatWith({ planner }, { PLANNER: "auto" });
    await say("心里闷得慌，想出去透透气");
    expect([(await say("好的，谢谢")).route, (await say("好的，谢谢")).route]).toEqual(["model", "rules"]);
  });

  it("is shown orders, but no traveller's name or contact", async () => {
    const hold = { steps: [{ skill: "book", offers: ["A#1"], count: 1 }] };
    const { say, userId } = await afterTrains(hold, hold, { steps: [], say: "好。" });
    const [{ id }] = (await say("订第一个，电话13912345678")).orders;
    const details = { travellers: [{ name: "欧阳明", document: "E12345678" }], saveTravellers: true };
    await confirmOrder(runtime, { userId, channel: "web" }, id, details, "zh");
    const again = await say("再订第一个");
    expect(again.text).toContain("欧阳明");
    await say("这趟车有餐车吗");
    const prompt = model.promptsOf("planner").at(-1);
    expect(prompt).toContain(again.orders[0].reference);
    expect(prompt).not.toMatch(/欧阳明|5678/);
  });

  it("shifts the brief, takes the way back from it, and lifts what it supplies", async () => {
    const back = { skill: "train", leg: "back", count: null };
    const { say } = await afterTrains({
      steps: [{ skill: "train" }, back],
      brief: { date: "+1", endDate: "2027-01-12" },
    });
    const { steps, brief } = await say("晚一天走，12号我一个人回");
    expect(steps.map(({ args }) => [args.from.name, args.date, args.count])).toEqual([
      ["北京", "2027-01-10", 2],
      ["上海", "2027-01-12", undefined],
    ]);
    expect(brief).toMatchObject({ date: "2027-01-10", endDate: "2027-01-12" });
  });
});

it("says an answer again only while the same things are on sale", async () => {
  const reading = { steps: [], say: "We have tours." };
  const { userId } = await chatWith({ planner: [reading, reading] });
  const route = async (settings = {}) => {
    const using = {
      ...withSettings(runtime, { ...model.settings, PLANNER: "model", ...settings }),
      cache: runtime.cache,
    };
    const answer = await (await startChat(using, userId)).say("What do you sell?");
    return [answer.route, answer.text];
  };
  expect([await route(), await route(), await route({ SAMPLE_DATA: "off" })]).toEqual(
    ["model", "exact-cache", "model"].map((name) => [name, reading.say]),
  );
});

describe("prose", () => {
  it("streams the true sentences, and puts the template in place of the false", async () => {
    const [first] = (await ask("明天北京到上海的高铁", {}, { PLANNER: "rules" })).items;
    const truth = `${first.code} 的票价是 ${formatMoney(first.price, "zh")}。`;
    const presenter = [`${truth}还有 G9999 只要 ¥12。![地图](https://example.com/a.png)\n已为您订好。`];
    const answer = await ask(HARD, { presenter }, { PLANNER: "rules" });
    expect(answer.events.find(({ type }) => type === "text").delta).toBe(truth);
    expect(JSON.stringify([answer.message, await answer.spans()])).not.toMatch(/G9999|example\.com|订好/);
    expect(answer.text).toContain("首选");
  });
});
