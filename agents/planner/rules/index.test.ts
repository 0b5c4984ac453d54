import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { registry } from "@/agents";
import { day, number, oneOf, optional, place } from "@/lib/conversation/coordinator/args";
import { createRegistry } from "@/lib/conversation/coordinator/registry";
import { MAX_STEPS } from "@/lib/conversation/coordinator/step";
import { ACTIONS } from "@/lib/conversation/language/words/actions";
import { MARKS } from "@/lib/conversation/language/words/marks";
import { brief, read } from "@/test/reading";

describe("the skills' declarations", () => {
  const examples = registry.skills.flatMap(({ id, examples }) => examples.map((example) => [id, example] as const));

  it.each(examples)("route an example of %s to it, surely: %s", (skill, example) => {
    const { sure, steps } = read(example);
    // A booking comes after the search for what it names.
    expect([sure, steps.slice(skill === "book" ? 1 : 0)]).toMatchObject([true, [{ skill }]]);
  });

  it("are all that the rules need to understand a new skill", () => {
    const decks = { open: { label: { zh: "露天甲板", en: "Open deck" } } };
    const ferry = {
      ...registry.skill("train"),
      id: "ferry",
      cues: { zh: ["轮渡"], en: ["ferry"] },
      hints: undefined,
      args: {
        port: place("origin"),
        island: place("destination"),
        sailing: day(),
        heads: optional(number("person")),
        deck: optional(oneOf(decks, { zh: "甲板", en: "Deck" })),
      },
    };
    const wider = createRegistry([
      ...registry.agents,
      { id: "sea", instructions: "", presenting: "", skills: [ferry] },
    ]);

    const reading = read("大连到烟台的轮渡，两个人，露天甲板 | 明天", wider);
    expect([brief(reading), reading.sure]).toEqual([
      "ferry port=大连 island=烟台 sailing=03-04 heads=2 deck=open",
      true,
    ]);
    expect(brief(read("a ferry from Dalian to Yantai on Friday | the weather there", wider))).toBe(
      "weather city=Yantai date=03-05",
    );
  });
});

describe("any conversation", () => {
  const declared = registry.skills.flatMap(({ cues, link }) => [...cues.zh, ...cues.en, ...(link?.words ?? [])]);
  const values =
    "北京 上海 Paris PEK 瓦坎达 明天 周五 这周末 2月30日 那天 第二天 两晚 999天 0 500人 9星 下午 3pm ¥200 G351 二等座";
  const word = fc.oneof(
    fc.constantFrom(...values.split(" ")),
    fc.constantFrom(...declared),
    fc.constantFrom(...Object.values({ ...MARKS, ...ACTIONS })).chain((words) => fc.constantFrom(...words)),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const message = fc.tuple(fc.array(word, { maxLength: 30, size: "max" }), fc.constantFrom("", " "));
  const conversation = fc.array(message, { minLength: 1, maxLength: 3 });

  it("runs nothing for a number that its skill would refuse", () => {
    const train = registry.skill("train");
    const count = { ...train.args.count, schema: z.int().max(2) };
    const narrow = { ...train, args: { ...train.args, count } };
    const strict = { ...registry, skill: (id) => (id === "train" ? narrow : registry.skill(id)) };
    expect(read("明天北京到上海的高铁，2个人", strict).steps).toHaveLength(1);
    expect(read("明天北京到上海的高铁，3个人", strict)).toMatchObject({ steps: [], sure: false, chat: "unclear" });
  });

  it("gives a plan that is small and valid, and whose steps wait only for earlier ones", () => {
    const property = fc.property(conversation, (messages) => {
      const { steps, sure, unapplied } = read(messages.map(([words, gap]) => words.join(gap)).join(" | "));
      expect(steps.length).toBeLessThanOrEqual(MAX_STEPS);
      expect(sure && unapplied.length > 0).toBe(false);
      for (const [index, { skill, args, missing, after, picks = {} }] of steps.entries()) {
        const specs = Object.entries(registry.skill(skill).args);
        const given = specs.filter(([name]) => name in args);
        const absent = specs.filter(
          ([name, { required, unless = "" }]) => required && !(name in args) && !(name in picks) && !(unless in args),
        );
        expect(Object.keys(args)).toEqual(given.map(([name]) => name));
        expect(given.filter(([name, { schema }]) => !schema.safeParse(args[name]).success)).toEqual([]);
        expect(missing).toEqual(absent.map(([name]) => name));
        expect(steps.slice(0, index).map(({ id }) => id)).toEqual(expect.arrayContaining(after));
      }
    });
    fc.assert(property, { seed: 7, numRuns: 400 });
  });
});
