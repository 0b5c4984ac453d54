import { randomUUID } from "node:crypto";
import { createServer, connect as dial } from "node:net";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { stopTurn } from "@/lib/conversation/chat/running-turns";
import { consume } from "@/lib/conversation/queue/consume";
import { KEEP_FAILED_SECONDS, KEEP_SECONDS, namesFor } from "@/lib/conversation/queue/job";
import { openQueues } from "@/lib/conversation/queue/open";
import { readDashboard } from "@/lib/operator/desk/dashboard";
import { listOrders } from "@/lib/travel/booking";
import { startChat, withSettings } from "@/test/chat";
import { calling, scriptedModel } from "@/test/model";
import { REDIS_URL } from "@/test/redis";
import { NOW, openTestRuntime } from "@/test/runtime";
import { registry } from "../index";
import { workOn } from "./queued";

const TRAINS = "明天北京到上海的高铁";
const eventually = (check) => vi.waitFor(check, 20_000);
const workerOf = async (turn) => (await turn.spans()).find(({ kind }) => kind === "task").attributes.worker;

describe.skipIf(!REDIS_URL)("tasks through Redis", { timeout: 60_000 }, () => {
  let database, secret;
  beforeAll(async () => {
    database = await openTestRuntime({}, () => NOW, { sample: true });
  });
  beforeEach(() => {
    secret = randomUUID();
  });
  afterAll(() => database?.close());

  function startApp(url = REDIS_URL, settings = {}) {
    const app = withSettings(database, settings);
    app.queues = openQueues({ ...app.config, QUEUE: true, REDIS_URL: url }, secret, app.log);
    onTestFinished(() => app.queues.close());
    return app;
  }

  /** `around` stands between the queue and the real work. */
  async function startWorker({ around = (work, ..._) => work(), runtime = database, ...more } = {}) {
    const handle = (assigned, signal) => around(() => workOn(runtime, registry, assigned, signal), assigned, signal);
    const agents = ["ticket", "account"];
    const worker = consume({ url: REDIS_URL, secret, log: runtime.log, agents, concurrency: 5, handle, ...more });
    onTestFinished(worker.stop);
    await worker.ready;
  }

  /** A way to Redis that can be cut: Redis then sees a dead client, and the client a dead Redis. */
  async function cable() {
    const { hostname, port } = new URL(REDIS_URL);
    const sockets = [];
    const server = createServer((near) => {
      const far = dial(Number(port), hostname);
      sockets.push(...[near, far].map((socket) => socket.on("error", () => {})));
      near.pipe(far).pipe(near);
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    const cut = () => {
      server.close();
      for (const socket of sockets) socket.destroy();
    };
    return { url: `redis://127.0.0.1:${(server.address() as { port: number }).port}`, cut };
  }

  function gate() {
    let open;
    const opened = new Promise((resolve) => {
      open = resolve;
    });
    return { open, opened };
  }

  const figuresOf = async (app, agent = "ticket") =>
    (await readDashboard(app, "day")).queues.find((queue) => queue.agent === agent);
  const assigned = (id, priority = 2) => ({
    task: { id, agent: "ticket", skill: "train", args: {}, priority },
    modelCalls: 0,
  });
  const DONE = { outcome: { state: "completed", results: [] }, spans: [], modelCalls: 0 };
  const { signal } = new AbortController();

  it("gives the same answer as the app would, with the worker's part of the trace", async () => {
    const alone = await (await startChat(startApp())).say(TRAINS);
    expect(await workerOf(alone)).toBeUndefined();
    await startWorker();
    const turn = await (await startChat(startApp())).say(TRAINS);
    expect([turn.text, turn.items]).toEqual([alone.text, alone.items]);
    const spans = await turn.spans();
    const [task, tool] = ["task", "tool"].map((wanted) => spans.find(({ kind }) => kind === wanted));
    expect(task.attributes.worker).toContain(`:${process.pid}`);
    expect(tool).toMatchObject({ name: "query_train", parentId: task.id });
    expect(tool.start).toBeGreaterThanOrEqual(task.start);
  });

  it("counts a worker's model calls in its turn", async () => {
    const model = await scriptedModel();
    onTestFinished(() => void model.stop());
    const input = { departure_city: "北京", arrival_city: "上海", date: "2027-01-09" };
    model.follow({ specialist: [calling(["query_train", input]), "done"] });
    await startWorker({ runtime: withSettings(database, model.settings) });
    const caller = { userId: "u", locale: "zh", timeZone: "Asia/Shanghai" };
    const task = { ...assigned("t").task, goal: TRAINS, caller, words: TRAINS, upstream: [], deadline: "2027-02-01" };
    const { queues } = startApp();
    expect(await queues.run({ task, modelCalls: 1 }, signal)).toMatchObject({ modelCalls: 2 });
    // A turn that has reached its cap makes no more.
    expect(await queues.run({ task, modelCalls: 8 }, signal)).toMatchObject({ modelCalls: 0 });
  });

  it("takes urgent tasks first, and one that is sent twice once", async () => {
    const [order, { open, opened }] = [[], gate()];
    const around = async (_, { task }) => order.push(task.id) && opened.then(() => DONE);
    await startWorker({ around, concurrency: 1 });
    const app = startApp();
    const runs = [app.queues.run(assigned("first"), signal)];
    await eventually(() => expect(order).toHaveLength(1));
    for (const task of [assigned("search"), assigned("search"), assigned("hold", 1)])
      runs.push(app.queues.run(task, signal));
    await eventually(async () => expect(await figuresOf(app)).toMatchObject({ workers: 1, active: 1, waiting: 2 }));
    open();
    expect(await Promise.all(runs)).toEqual([DONE, DONE, DONE, DONE]);
    expect(order).toEqual(["first", "hold", "search"]);
  });

  it("tries again after a fault of ours, keeps for a day why a job never worked, and words only for a minute", async () => {
    let faults = 1;
    const db = new Proxy(database.db, {
      get(real, name) {
        if (faults-- > 0) throw new Error("the database is restarting");
        return real[name];
      },
    });
    await startWorker({ runtime: { ...database, db } });
    const app = startApp();
    const chat = await startChat(app);
    expect((await chat.say(TRAINS)).complete).toBe(true);
    expect(faults).toBeLessThan(0);

    faults = Number.POSITIVE_INFINITY;
    expect((await chat.say("后天北京到广州的高铁")).steps).toMatchObject([
      { state: "failed", reason: "出现了内部错误" },
    ]);
    async function purgeAfter(seconds) {
      const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + seconds * 1000 + 1);
      await app.queues.purge().finally(() => clock.mockRestore());
    }
    const redis = new Redis(REDIS_URL);
    onTestFinished(() => redis.disconnect());
    async function stored() {
      const read = { hash: (key) => redis.hgetall(key), stream: (key) => redis.xrange(key, "-", "+") };
      const keys = await redis.keys(`${namesFor(secret).prefix}:*`);
      return JSON.stringify(await Promise.all(keys.map(async (key) => read[await redis.type(key)]?.(key))));
    }
    expect(await stored()).toMatch(/北京到上海.*北京到广州|北京到广州.*北京到上海/);
    await purgeAfter(KEEP_SECONDS);
    expect(await stored()).not.toMatch(new RegExp(`北京|${chat.userId}`));
    expect(await figuresOf(app)).toMatchObject({ failed: 1, lastFailure: expect.stringContaining("train") });
    await purgeAfter(KEEP_FAILED_SECONDS);
    expect(await figuresOf(app)).toMatchObject({ failed: 0 });
  });

  it("carries a Stop to the worker, and takes a waiting job back", async () => {
    const signals = [];
    const around = (_, __, cut) =>
      new Promise((resolve) => signals.push(cut) && cut.addEventListener("abort", () => resolve(DONE)));
    await startWorker({ around, concurrency: 1 });
    const app = startApp();
    const chats = [await startChat(app), await startChat(app)];
    const running = chats[0].say(TRAINS);
    await eventually(() => expect(signals).toHaveLength(1));
    const waiting = chats[1].say(TRAINS);
    await eventually(async () => expect((await figuresOf(app)).waiting).toBe(1));
    await stopTurn(app, chats[1].userId, chats[1].threadId);
    await eventually(async () => expect((await figuresOf(app)).waiting).toBe(0));
    await stopTurn(app, chats[0].userId, chats[0].threadId);
    await eventually(() => expect(signals.map(({ aborted }) => aborted)).toEqual([true]));
    for (const turn of [running, waiting]) expect((await turn).steps).toMatchObject([{ state: "canceled" }]);
  });

  it("gives a dead worker's hold to another, and holds once", async () => {
    const [{ url, cut }, held] = [await cable(), gate()];
    const around = (work) => work().then(() => new Promise(() => held.open()));
    await startWorker({ url, around, agents: ["account"] });
    const app = startApp();
    const chat = await startChat(app);
    await chat.say(TRAINS);
    const booking = chat.say("订第一个");
    await held.opened;
    await startWorker();
    cut();
    const turn = await booking;
    expect(await workerOf(turn)).toBeDefined();
    expect(await listOrders(app, { userId: chat.userId, channel: "chat" })).toMatchObject([{ id: turn.orders[0].id }]);
  });

  it.each(["the last worker", "Redis", "the job"])("runs a waiting task itself when %s goes", async (what) => {
    const [{ url, cut }, taken, end] = [await cable(), gate(), gate()];
    const around = () => taken.open() ?? end.opened.then(() => DONE);
    await startWorker({ url: what === "the last worker" ? url : REDIS_URL, around });
    const app = startApp(what === "Redis" ? url : REDIS_URL);
    const saying = (await startChat(app)).say(TRAINS);
    await taken.opened;
    cut();
    if (what === "the job") {
      const connection = new Redis(REDIS_URL);
      const queue = new Queue("ticket", { connection, prefix: namesFor(secret).prefix });
      await queue.obliterate({ force: true }).finally(() => connection.disconnect());
    }
    const turn = await saying;
    end.open();
    expect([turn.complete, turn.items.length > 0, await workerOf(turn)]).toEqual([true, true, undefined]);
    if (what === "Redis") expect((await readDashboard(app, "day")).queues).toBeNull();
  });
});
