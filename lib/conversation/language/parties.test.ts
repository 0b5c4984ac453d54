import { describe, expect, it } from "vitest";
import { normalise } from "@/lib/platform/text/normalise";
import { type Party, partyOf } from "./parties";
import { findValues } from "./values";

const read = (message: string, before?: Party) => partyOf(findValues(normalise(message), "2027-03-10"), before);

describe("a party", () => {
  it.each([
    ["两大一小", 3, [null]],
    ["2 adults and a child", 3, [null]],
    ["3 people, 1 child", 3, [null]],
    ["me and 3 friends", 4, undefined],
  ])("%s", (text, count, children) => expect(read(text)).toEqual({ count, children }));
});
