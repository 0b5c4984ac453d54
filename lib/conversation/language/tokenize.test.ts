import { describe, expect, it } from "vitest";
import { phrases } from "@/lib/platform/text/phrases";
import { createLexicon } from "./lexicon";
import { tokenize } from "./tokenize";

const lexicon = createLexicon([[phrases("会 的 一等座, one way, train, nice, a, day trip"), "known"]]);
const tokens = (text: string) => tokenize(text, lexicon, "2027-03-03");
const words = (text: string) => tokens(text).map(({ said }) => said);

describe("tokenize", () => {
  it("cuts a message into phrases, values and places, as they were written", () => {
    expect(tokens("明天廣州的一等座")).toMatchObject([
      { said: "明天", value: { first: "2027-03-04" } },
      { said: "廣州", places: expect.arrayContaining([expect.objectContaining({ country: "CN", kind: "city" })]) },
      { said: "的", senses: ["known"] },
      { said: "一等座", senses: ["known"] },
    ]);
  });

  it("finds a phrase whatever its case, hyphens and plural", () => {
    expect(tokens("One-Way TRAINS").map(({ senses }) => senses)).toEqual([["known"], ["known"]]);
  });

  it("prefers the longer phrase where two overlap", () => {
    expect(words("a day trip")).toEqual(["a", "day trip"]);
  });

  it("keeps every meaning of a word", () => {
    const [nice] = tokens("nice");
    expect([nice?.senses, nice?.places[0]?.country]).toEqual([["known"], "FR"]);
  });

  it("does not find a known character inside an unknown word", () => {
    expect(tokens("会议")).toMatchObject([{ said: "会议", senses: [] }]);
  });
});
