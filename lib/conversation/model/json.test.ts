import fc from "fast-check";
import { expect, it } from "vitest";
import { finishedItems, parseReply, splitAtField, stringSoFar } from "./json";

it("gives exactly the items that have closed, wherever the text is cut", () => {
  const item = fc.record({ skill: fc.string({ unit: fc.constantFrom(...'{}[]"\\a北') }), after: fc.array(fc.nat()) });
  fc.assert(
    fc.property(fc.array(item, { maxLength: 4 }), fc.nat(), (steps, seed) => {
      const text = JSON.stringify({ steps, wishes: [{ not: "a step" }] });
      const cut = seed % (text.length + 1);
      const closed = steps.filter((_, i) => JSON.stringify({ steps: steps.slice(0, i + 1) }).length - 2 <= cut);
      expect(finishedItems(text.slice(0, cut), "steps")).toEqual(closed);
    }),
    { seed: 7, numRuns: 300 },
  );
});

it("finds no JSON in plain words", () => {
  expect(parseReply("I am sorry, I cannot.")).toBeUndefined();
});

it("reads a field's text wherever the stream is cut, and no field of that name inside another", () => {
  const [before, say] = [{ steps: [{ say: "no" }], note: '"say":"no"' }, 'A "b"\n\\ \u0001 好}'];
  const text = JSON.stringify({ ...before, say });
  const heard = [...text].map((_, cut) => splitAtField(text.slice(0, cut + 1), "say")).filter((split) => split);
  for (const split of heard) expect([split.before, say.startsWith(stringSoFar(split.after))]).toEqual([before, true]);
  expect(stringSoFar(heard.at(-1).after)).toBe(say);
});
