// Replays a capable model's recorded replies through real turns. test/exchanges/README.md gives the format.
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, it } from "vitest";
import { z } from "zod";
import { startChat, withSettings } from "@/test/chat";
import { scriptedModel } from "@/test/model";
import { openMeteo } from "@/test/open-meteo";
import { NOW, openTestRuntime } from "@/test/runtime";

const FOLDER = new URL("../../test/exchanges/", import.meta.url);
const Replies = z.array(z.unknown()).default([]);
const Words = z.array(z.string()).default([]);

const Exchange = z.strictObject({
  title: z.string(),
  writtenBy: z.literal("model"),
  now: z.iso.datetime({ offset: true }).optional(),
  turns: z.array(
    z.strictObject({
      user: z.string(),
      planner: Replies,
      presenter: Replies,
      says: Words,
      never: Words,
      dropped: Words,
      expect: z.record(z.string(), z.unknown()).default({}),
    }),
  ),
});

const exchanges = readdirSync(FOLDER)
  .filter((name) => name.endsWith(".json"))
  .map((name) => Exchange.parse(JSON.parse(readFileSync(new URL(name, FOLDER), "utf8"))));

let runtime, sky, model, clock;
beforeAll(async () => {
  clock = NOW;
  [sky, model] = await Promise.all([openMeteo(() => clock), scriptedModel()]);
  runtime = await openTestRuntime({ OPEN_METEO_URL: sky.url }, () => clock, { sample: true });
});
afterAll(() => Promise.all([sky.stop(), model.stop(), runtime.close()]));

it.each(exchanges)("$title", { timeout: 120_000 }, async ({ now, turns }) => {
  clock = now ? new Date(now) : NOW;
  const { userId, threadId } = await startChat(runtime);
  for (const { user, planner, presenter, says, never, dropped, expect: fields } of turns) {
    // The recording, and not today's rules, decides who reads the message.
    const settings = { ...model.settings, PLANNER: planner.length > 0 ? "model" : "rules" };
    const hasModel = planner.length + presenter.length > 0;
    model.follow({ planner: [...planner], presenter: [...presenter] });
    const answer = await (await startChat(withSettings(runtime, hasModel ? settings : {}), userId, threadId)).say(user);
    if (process.env.EXCHANGES_LOG) {
      const requests = [...model.promptsOf("planner"), ...model.promptsOf("presenter")];
      appendFileSync(process.env.EXCHANGES_LOG, `${[...requests, `Reply: ${answer.text}`].join("\n\n")}\n\n`);
    }

    const faults = (await answer.spans()).flatMap(({ attributes }) => attributes.dropped ?? []);
    expect
      .soft([model.leftovers(), faults], user)
      .toEqual([[], dropped.map((fault) => expect.stringContaining(fault))]);
    expect.soft(answer, user).toMatchObject({ complete: true, ...fields });
    for (const words of says) expect.soft(answer.text, user).toContain(words);
    for (const words of never) expect.soft(answer.text, user).not.toContain(words);
  }
});
