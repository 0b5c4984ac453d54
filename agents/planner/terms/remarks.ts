// Drops remarks about a row that come before the real request: "6:25, no. Something around ten",
// 六点半赶不上，八点那班吧.
import type { Situation } from "@/agents/situation/situation";
import { isOffer } from "@/lib/conversation/chat/screen";
import { normalise } from "@/lib/platform/text/normalise";
import { clockOf, toMinutes } from "@/lib/platform/time";
import { has, saidIn, split, type Term } from "./term";

/** "Half past six" may stand for the 06:35. */
const ROUNDING_MINUTES = 15;
const TURNS_DOWN =
  /赶不上|来不及|起不来|不行|不好|不要|不合适|太[早晚赶紧迟]|才到|\b(?:no|nah|nope|too|ugh|hmm+|lands|gets in|arrives|cutting it|tight|won't|can't|doesn't)\b/;

/** Turns a sentence into filler if it only rejects a row by its time, and a later sentence gives a new time or day. */
export function dropRemarks(terms: Term[], { screen, text }: Situation & { text: string }): void {
  const clocks = screen.cards
    .flatMap(({ items }) => items.filter(isOffer))
    .flatMap(({ kind, start, end }) => (kind === "train" || kind === "flight" ? [start, end].map(clockOf) : []));
  const sentences = split(terms, (previous) => has(previous, "pause"));
  for (const [at, sentence] of sentences.entries()) {
    if (at < sentences.length - 1 && clocks.length > 0) dropGroan(sentence, text);
    const time = sentence.find(({ value }) => value?.type === "time" && value.at)?.value;
    const isOfRow =
      time?.type === "time" &&
      clocks.some((clock) => Math.abs(toMinutes(clock) - toMinutes(time.at ?? "")) <= ROUNDING_MINUTES);
    const isReplaced = sentences
      .slice(at + 1)
      .flat()
      .some(
        (term) => /time|date/.test(term.value?.type ?? "") && !/前|by\b/.test(term.said.replace(/前一天|before/, "")),
      );
    const said = normalise(saidIn(text, sentence));
    const isComplaint =
      sentence.some(({ value }) => value) && COMPLAINS.test(said) && !sentence.some(({ places }) => places.length > 0);
    if (!isReplaced || !(isComplaint || (isOfRow && TURNS_DOWN.test(said)))) continue;
    for (const term of sentence.filter((one) => !has(one, "pause")))
      Object.assign(term, { value: undefined, places: [], senses: [{ kind: "filler" }] });
  }
}

/** A complaint about a time or a length, which the next sentence replaces. It need not match any row. */
const COMPLAINS =
  /[点半多分]太[早晚]|^[那这]?(?:才|只有)\S{1,2}[天晚]|\b(?:[ap]m|\d) is (?:\w+ )?(?:rough|awful|brutal|too (?:early|late))\b|\d[ap]m is (?:rough|awful|brutal|too)|^(?:that|it)(?:'s| is) only \w+ (?:day|night)/;

const GROANS =
  /受不了|扛不住|吃不消|坐不住|太(?:久|累|慢|遭罪)|\b(?:no thanks|no way|too (?:long|slow)|can't (?:stand|face))\b/;

/**
 * Reads a complaint about a ride. 硬座18个小时受不了 refuses the hard seat, and its 18 hours are no limit to search by.
 */
function dropGroan(sentence: Term[], text: string): void {
  const said = normalise(saidIn(text, sentence));
  const isOfRide = /小时|钟头|\b(?:hours?|hrs?)\b|\dh\b/.test(said) || sentence.some((term) => has(term, "choice"));
  const isRequest = sentence.some(({ value, places }) => value?.type === "date" || places.length > 0);
  if (!GROANS.test(said) || !isOfRide || isRequest) return;
  for (const term of sentence.filter((one) => !has(one, "pause"))) {
    if (has(term, "choice")) term.refusedBy = sentence.findLast((one) => one !== term);
    else Object.assign(term, { value: undefined, senses: [{ kind: "filler" }] });
  }
}
