import { eq } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { fares } from "@/db/schema/inventory";
import { cachedPlans } from "@/db/schema/memory";
import { leadOf, rowsOf } from "@/lib/conversation/chat/screen";
import { readDashboard } from "@/lib/operator/desk/dashboard";
import { purgeExpiredPlans } from "@/lib/platform/cache/semantic";
import { minutes } from "@/lib/platform/time";
import { startChat, withSettings } from "@/test/chat";
import { embeddingApi, wordVector } from "@/test/embedder";
import { failing, scriptedModel } from "@/test/model";
import { REDIS_URL, upstashBridge } from "@/test/redis";
import { NOW, openTestRuntime } from "@/test/runtime";
import { json, standIn } from "@/test/stand-in";

let runtime, model, blind, clock, plain, withModel;
beforeAll(async () => {
  clock = NOW;
  runtime = await openTestRuntime({}, () => clock, { sample: true });
  model = await scriptedModel();
  // It finds every text alike, so only the guards stand between a nomination and a hit.
  blind = await standIn(({ body }, response) =>
    json(response, { data: body.input.map(() => ({ embedding: [1, 1] })) }),
  );
  const embedding = { EMBEDDING_MODEL: "blind", EMBEDDING_BASE_URL: blind.url };
  [plain, withModel] = [withSettings(runtime, embedding), withSettings(runtime, { ...embedding, ...model.settings })];
});
beforeEach(() => {
  clock = NOW;
});
afterAll(() => Promise.all([model.stop(), blind.stop(), runtime.close()]));

const TRAINS = "明天北京到上海的高铁";
const SEARCH = { skill: "train", from: "北京", to: "上海", date: "明天" };

/** One user, each of whose messages starts a thread. */
async function user(using = plain) {
  const { userId } = await startChat(using);
  const thread = () => startChat(using, userId);
  const say = async (text) => (await thread()).say(text);
  const routes = async (...texts) => {
    const all = [];
    for (const text of texts) all.push((await say(text)).route);
    return all;
  };
  return { userId, thread, say, routes };
}

describe("the exact cache", () => {
  it("serves a repeat to its own user, until it expires", async () => {
    const { routes } = await user();
    expect(await routes(TRAINS, TRAINS)).toEqual(["rules", "exact-cache"]);
    expect(await (await user()).routes(TRAINS)).toEqual(["rules"]);
    clock = new Date(NOW.getTime() + minutes(11));
    expect(await routes(TRAINS)).toEqual(["rules"]);
  });

  it.runIf(REDIS_URL).each(["redis", "upstash"])("is shared by two servers through %s", async (kind) => {
    const bridge = await upstashBridge(REDIS_URL);
    const servers = [1, 2].map(() => withSettings(runtime, kind === "redis" ? { REDIS_URL } : bridge.settings));
    onTestFinished(() => Promise.all(servers.map(({ close }) => close())).finally(bridge.stop));
    for (const { cache } of servers) {
      await vi.waitFor(
        async () => expect(await cache.set("up", "1", 60).then(() => cache.get("up"))).toBe("1"),
        20_000,
      );
    }
    const { userId, routes } = await user(servers[0]);
    expect(await routes(TRAINS)).toEqual(["rules"]);
    const { spans } = await (await startChat(servers[1], userId)).say(TRAINS);
    expect((await spans()).find(({ name }) => name === "exact").attributes).toEqual({ store: kind, hit: true });
  });

  it("misses on another day, after a new preference, and in another context", async () => {
    const { routes, thread } = await user();
    clock = new Date("2027-01-08T23:59:00+08:00");
    await routes(TRAINS);
    clock = new Date("2027-01-09T00:01:00+08:00");
    expect(await routes(TRAINS, "我喜欢坐一等座", TRAINS)).toEqual(["rules", "rules", "rules"]);
    for (const city of ["武汉", "长沙"]) {
      const { say } = await thread();
      await say(`明天${city}的酒店`);
      expect((await say("那后天呢")).steps[0].args.city.name).toBe(city);
    }
  });

  it("still updates the thread's task memory", async () => {
    const { routes, thread } = await user();
    await routes(TRAINS);
    const { say } = await thread();
    const { route, items } = await say(TRAINS);
    expect([route, (await say("订第二个")).orders[0].items[0].offer.id]).toEqual([
      "exact-cache",
      leadOf(rowsOf(items)[1]).id,
    ]);
  });

  it("never keeps a write, a personal look-up or a failure", async () => {
    for (const text of ["订一张G351二等座 5月1日", "我的订单", "上次我查的那趟车", "北京明天天气"]) {
      expect(await (await user()).routes(text, text)).toEqual(["rules", "rules"]);
    }
  });
});

describe("the semantic cache", () => {
  it("serves a rewording, promotes it, and is purged once it has expired", async () => {
    const { userId, routes, say } = await user();
    const reworded = `${TRAINS}，车厢干净吗`;
    expect(await routes(`${TRAINS}，车厢整洁吗`, reworded, reworded)).toEqual([
      "guess",
      "semantic-cache",
      "exact-cache",
    ]);
    expect((await say(`${TRAINS}，车厢卫生吗`)).text).toContain("卫生");
    clock = new Date(NOW.getTime() + minutes(24 * 60));
    await purgeExpiredPlans(plain);
    expect(await runtime.db.$count(cachedPlans, eq(cachedPlans.userId, userId))).toBe(0);
  });

  it("is counted on the dashboard, as is the exact one", async () => {
    clock = new Date(NOW.getTime() + minutes(3 * 24 * 60));
    const reworded = `${TRAINS}，车厢干净吗`;
    await (await user()).routes(TRAINS, `${TRAINS}，车厢整洁吗`, reworded, reworded);
    expect((await readDashboard(plain, "hour")).caches).toEqual({
      exact: { asked: 4, hits: 1 },
      semantic: { asked: 2, hits: 1 },
    });
  });

  it.each([
    ["，车厢整洁吗", "一等座，车厢整洁吗"],
    ["，车厢整洁吗", ""],
    ["，要靠窗", "，要过道"],
    ["，要有插座", "，不要有插座"],
    ["，要安静不要热闹", "，要热闹不要安静"],
    ["，车厢靠前", "，车厢靠后"],
    ["，孩子身高超过标准", "，孩子身高没超过标准"],
    [" with fewer stops", " with more stops"],
    ["，盒饭在哪里", "，盒饭多少钱"],
    ["，盒饭几点卖", "，盒饭怎么卖"],
    ["，车厢整洁", "，车厢整洁吗"],
    ["，车厢整洁，要多久", "，车厢整洁，多少钱"],
    [", where is the lounge?", ", how much is the lounge?"],
    [", when is the meal?", ", what is the meal?"],
    [", legroom matters", ", legroom doesn't matter"],
    ["，要宽敞，再订个酒店", "，再订个酒店，要宽敞"],
    ["，要宽敞，再订个宽敞的酒店", "，要宽敞，再订个酒店"],
    ["，要宽敞，再订个整洁的酒店", "，要整洁，再订个宽敞的酒店"],
    ["，要宽敞，多少钱，再订个酒店", "，要宽敞，再订个酒店，多少钱"],
    [", something quiet, and a hotel", ", and a hotel, something quiet"],
    [", leather rather than cloth", ", cloth rather than leather"],
    [", a shuttle to the stadium", ", a shuttle from the stadium"],
    [", a soft blanket", ", a soft wool blanket"],
    ["，涨潮时经过", "，退潮时经过"],
  ])("does not take %j for %j", async (a, b) => {
    // The last shows that the first was kept, and could have been served.
    const routes = await (await user()).routes(TRAINS + a, TRAINS + b, `请${TRAINS}${a}`);
    expect(routes.slice(1)).toEqual([expect.not.stringContaining("cache"), "semantic-cache"]);
  });

  it("judges the words that differ, however much of a wish is shared", async () => {
    const api = await embeddingApi((text) => wordVector(text, 256, [["bike", "bicycle"]]));
    const { routes } = await user(withSettings(runtime, { ...api.settings, CACHE_SIMILARITY: "0.6" }));
    const bringing = (thing) => `${TRAINS}, bringing a heavy muddy folding ${thing}`;
    const all = await routes(...["bike", "canoe", "bicycle"].map(bringing)).finally(api.stop);
    expect(all).toEqual(["guess", "guess", "semantic-cache"]);
  });
});

describe("with a model", () => {
  const ASKED = "明天成都到重庆的高铁，哪趟车厢整洁";
  const PLAN = { steps: [{ ...SEARCH, from: "成都", to: "重庆" }], reply: "prose" };

  it("needs no call on a hit, but writes again once a result has changed", async () => {
    model.follow({ planner: [PLAN], presenter: ["都差不多。", "还是差不多。"] });
    const { say } = await user(withModel);
    const first = await say(ASKED);
    for (const text of [ASKED, "明天成都到重庆的高铁，哪趟车厢干净"]) {
      expect(await say(text)).toMatchObject({ modelCalls: 0, text: first.text });
    }
    await runtime.db
      .update(fares)
      .set({ price: 100 })
      .where(eq(fares.id, first.items[0].id.split("_")[0]));
    const changed = await say(ASKED);
    expect(changed).toMatchObject({ route: "exact-cache", modelCalls: 1, text: expect.stringContaining("还是") });
    expect([changed.items[0].price.amount, model.leftovers()]).toEqual([100, []]);
  });

  it("plans afresh on a refresh, and keeps the new plan", async () => {
    model.follow({ planner: [{ steps: [SEARCH] }, { steps: [{ ...SEARCH, seat: "first" }] }] });
    const { say, thread } = await user(withModel);
    const text = `${TRAINS}，要宽敞的`;
    await say(text);
    const second = await thread();
    expect((await second.say(text)).route).toBe("exact-cache");
    expect((await second.say(text, { refresh: true })).route).toBe("model");
    expect(await say(text)).toMatchObject({ route: "exact-cache", steps: [{ args: { seat: "first" } }] });
  });

  it("tells apart one question after two subjects, and two questions about different places", async () => {
    const advice = { steps: [], reply: "advice" };
    model.follow({ planner: Array(4).fill(advice), presenter: Array(4).fill("提前预约为好。") });
    const { thread } = await user(withModel);
    for (const subject of ["日本的礼仪", "韩国的礼仪"]) {
      const { say } = await thread();
      expect([(await say(subject)).route, (await say("有什么忌讳")).route]).toEqual(["model", "model"]);
    }
  });

  it("does not keep a guess", async () => {
    model.follow({ planner: [failing(400), { steps: [SEARCH] }] });
    const text = `${TRAINS}，要宽敞的`;
    expect(await (await user(withModel)).routes(text, text)).toEqual(["guess", "model"]);
  });
});
