// Gives a whole trip the arguments that one message states.

import { slotsOf } from "@/agents/situation/slots";
import { createLexicon, findPhrases } from "@/lib/conversation/language/lexicon";
import { TRIP_MARKS } from "@/lib/conversation/language/words/whole-trip";
import { normalise } from "@/lib/platform/text/normalise";
import { bindDates } from "../bind/dates";
import { type Draft, get, put, putArg, type Scene } from "../bind/draft";
import { settleLastDay } from "../bind/last-day";
import { bindValues, exclude } from "../bind/values";
import { clausesOf, has, isDate, mentions, skillsOf, type Term, use } from "../terms/term";
import { bindPhrases } from "./phrases";
import { bindLength, bindRoute, shiftIn } from "./route";
import { isOwnWord, rivalsIn } from "./signs";
import { choicesOf } from "./words";

const PER = createLexicon([
  [[...TRIP_MARKS.each, "/人", "/person"], "person"],
  [[...TRIP_MARKS.nightly, "/晚", "/night"], "night"],
]);

export function bindWhole(draft: Draft, { text, today }: Scene): void {
  const { skill, terms } = draft;
  const rivals = rivalsIn(terms, skill);
  for (const clause of clausesOf(terms)) {
    for (const term of clause.filter((one) => !rivals.includes(one))) {
      const isTaken = isOwnWord(term, skill) || takeChoices(draft, term) || takePrice(draft, term, clause);
      if (isTaken || (has(term, "cue") && !term.refusedBy)) use(term);
    }
  }
  bindRoute(draft);
  bindDays(draft, today);
  bindValues({ ...draft, terms: terms.filter(({ used, value }) => !used && value && value.type !== "price") }, today);
  bindPhrases(draft, text);
  // "We need two rooms" names nothing more than the number did.
  terms
    .filter((term) => !rivals.includes(term) && skillsOf(term, "hint").some((other) => slotsOf(other).room))
    .forEach(use);
}

function takeChoices(draft: Draft, term: Term): boolean {
  const choices = choicesOf(term, draft.skill);
  // "Not second class" refuses the class, and not the train.
  if (term.refusedBy) return choices.length === 1 && choices.every(({ id }) => exclude(draft, id));
  return choices.map(({ arg, id }) => putArg(draft, arg, id)).some(Boolean);
}

/** A range is a budget of its upper end, and a rough sum of the sum itself. */
function takePrice(draft: Draft, term: Term, clause: Term[]): boolean {
  if (term.value?.type !== "price" || term.refusedBy) return false;
  const [inside] = findPhrases(PER, normalise(term.said)).flatMap(({ senses }) => senses);
  const per = inside ?? (mentions(clause, "nightly") ? "night" : mentions(clause, "each") ? "person" : undefined);
  if (/每天|一天|\bday\b|\/天/i.test(term.said)) return false;
  const [name] = Object.entries(draft.skill.args).find(([, arg]) => arg.kind === "price" && arg.per === per) ?? [];
  const { min, max } = term.value;
  const isRough = min && max && !/[-~到至]|\b(?:to|between)\b/i.test(term.said);
  return putArg(draft, name, isRough ? { ...max, amount: Math.round((min.amount + max.amount) / 2) } : max);
}

function bindDays(draft: Draft, today: string): void {
  // 第二天 is a day of the trip, and not a day to leave.
  const dates = draft.terms.filter(
    (term) => isDate(term) && term.value?.type !== "date-shift" && !(draft.open && shiftIn(term)),
  );
  const isOnlyEnd = dates.length > 0 && dates.every(({ role }) => role === "back" || role === "until");
  if (isOnlyEnd) put(draft, "start", get(draft.open, "start"));
  bindDates(draft, dates, undefined);
  settleLastDay(draft, today);
  bindLength(draft);
}
