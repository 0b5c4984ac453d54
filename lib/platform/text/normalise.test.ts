import fc from "fast-check";
import { expect, it } from "vitest";
import { normalise } from "./normalise";

it.each([
  ["Ｇ３５１，５００元！", "g351,500元!"],
  ["後天從廣州飛臺北", "后天从广州飞台北"],
  ["Xi’an “Hotel”", `xi'an "hotel"`],
  ["ÜRÜMQI　Airport", "ürümqi airport"],
])("folds %s", (text, plain) => expect(normalise(text)).toBe(plain));

it("leaves what would change length", () => {
  expect(normalise("İ㎞…😀𠮷")).toBe("İ㎞…😀𠮷");
});

it("keeps every index", () => {
  const keepsLength = (text) => normalise(text).length === text.length;
  fc.assert(fc.property(fc.string({ unit: "binary" }), keepsLength), { seed: 27 });
});
