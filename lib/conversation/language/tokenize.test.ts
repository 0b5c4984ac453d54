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

describe("a typo", () => {
  const travel = createLexicon(
    phrases("hotel, flight, airport, plane, train, please, weather, cart, card").map((word) => [[word], word]),
  );
  const read = (text: string) => tokenize(text, travel, "2027-03-03");

  it.each([
    ["hotle", "hotel"],
    ["Fligth", "flight"],
    ["ariports", "airport"],
    ["weathr", "weather"],
    ["trainn", "train"],
    ["pls", "please"],
  ])("%s is read as %s", (said, sense) => expect(read(said)).toMatchObject([{ said, senses: [sense] }]));

  it.each([
    ["chengud", "Chengdu"],
    ["Shanghia", "Shanghai"],
    ["bejing", "Beijing"],
    ["new yrok", "New York"],
    ["san fransisco", "San Francisco"],
  ])("%s is read as %s", (said, name) => expect(read(`to ${said}`)[1]?.places[0]?.name.en).toBe(name));

  it("leaves every token where it was written", () => {
    const text = "pls a hotell nxt wendesday or this wknd, 2 adluts";
    const found = read(text).filter(({ senses, value }) => value ?? senses.length > 0);
    expect(found).toMatchObject([
      { said: "pls" },
      { said: "hotell" },
      { said: "nxt wendesday", value: { first: "2027-03-10" } },
      { said: "this wknd", value: { first: "2027-03-06" } },
      { said: "2 adluts", value: { count: 2 } },
    ]);
    for (const { start, end, said } of found) expect(text.slice(start, end)).toBe(said);
  });

  it.each(["plant", "brain", "hostel", "fight", "Austen", "Trian", "Sundar", "Marco", "hotle@example.com", "cardt"])(
    "is not seen in %s",
    (word) => {
      const meanings = read(`ask ${word}`).flatMap(({ senses, value, places }) =>
        [...senses, value ?? [], places.filter(({ population }) => population > 500_000)].flat(),
      );
      expect(meanings).toEqual([]);
    },
  );
});
