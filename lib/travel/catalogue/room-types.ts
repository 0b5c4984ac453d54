import { normalise } from "@/lib/platform/text/normalise";

/** The common types of room, each by the words that guests and hotels have for it. */
const ROOM_TYPES = [
  ["大床", "double", "king", "queen"],
  ["双床", "标间", "标准间", "twin"],
  ["套房", "套间", "suite"],
  ["家庭房", "家庭间", "family room"],
  ["三人房", "三人间", "triple"],
].map((names) => ({ names, pattern: new RegExp(`(?<![a-z])(?:${names.join("|")})s?(?![a-z])`) }));

/** All the names of the type of room that these words speak of, if they do. */
export function roomTypeOf(words: string): string[] | undefined {
  return ROOM_TYPES.find(({ pattern }) => pattern.test(normalise(words)))?.names;
}
