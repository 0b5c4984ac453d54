import { expect, it } from "vitest";
import { ALL } from "./catalogues";

const { en, zh } = ALL;

function flatten(catalogue: object, prefix = ""): [string, string][] {
  return Object.entries(catalogue).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const variablesIn = (message: string) => new Set([...message.matchAll(/\{([a-z]\w*)[,}]/g)].map(([, name]) => name));

it("has the same messages in both languages, with the same variables", () => {
  const shapeOf = (catalogue: object) => flatten(catalogue).map(([key, message]) => [key, variablesIn(message)]);
  expect(shapeOf(zh)).toEqual(shapeOf(en));
});

it("leaves no message untranslated", () => {
  const english = new Map(flatten(en));
  const same = flatten(zh).filter(([key, message]) => message === english.get(key) && /[a-z]/i.test(message));
  expect(same).toEqual([]);
});
