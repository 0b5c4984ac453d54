import { normalise } from "@/lib/platform/text/normalise";

/** Words that say only that it is a hotel, which people add or leave out. */
const ANY_HOTEL = /大?(?:酒店|饭店)|宾馆|\b(?:the|hotel)\b/g;

const partsOf = (text: string): string[] =>
  normalise(text)
    .replace(ANY_HOTEL, " ")
    .match(/\p{Script=Han}|[\p{Script=Latin}\d]+/gu) ?? [];

/**
 * Whether a title has all the words of a name, which people shorten: 熊猫基地 for 成都大熊猫繁育研究基地. `names` may hold several,
 * separated by " / ".
 */
export function isCalled(title: string, names: string): boolean {
  const whole = partsOf(title);
  return names.split(" / ").some((name) => {
    const said = partsOf(name);
    return said.length > 0 && said.every((part) => whole.includes(part));
  });
}
