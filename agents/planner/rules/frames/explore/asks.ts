// Whether a message asks where to go, and not for some other search.
import { isJourney, slotsOf } from "@/agents/situation/slots";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { mayBeQuestion } from "@/lib/conversation/language/words/questions";
import { normalise } from "@/lib/platform/text/normalise";
import type { Term } from "../../../terms/term";
import { has, isFiller, mentions, saidIn, skillsOf } from "../../../terms/term";
import type { Message } from "../../../terms/terms";
import { sentencesOf } from "../frame";
import type { Places } from "./places";
import { asksWhereTo, says } from "./words";

/** Words for lodging or food: "somewhere to stay" asks for no destination. */
const OF_LODGING = /\bstay\b|\bsleep\b|\bto eat\b|住(?!在)/;
/** Words that ask for somewhere else, when the message also says where the speaker is. */
const AWAY = /\b(?:ideas?|somewhere|anywhere)\b|地方|目的地/;
/** Wishes that can only be about a destination. */
const SCENES = ["beach", "snow", "mountains", "old_town", "scenery", "flowers", "leaves"];

/** Whether a word asks for another search. "Train" and "flying" do not: they only say how the user would travel. */
export function isOtherCue(term: Term, skill: Skill): boolean {
  if (term.refusedBy || term.senses.some((sense) => sense.skill === skill)) return false;
  return has(term, "cue") || (!isFiller(term) && skillsOf(term, "hint").some((other) => !isJourney(other)));
}

/** Whether a word says something that the `explore` skill cannot take. */
export const isStranger = (term: Term, skill: Skill): boolean =>
  !(term.value ?? term.place) &&
  !isFiller(term) &&
  !has(term, "not", "lift") &&
  !term.senses.some((sense) => sense.skill === skill || (sense.kind === "hint" && isJourney(sense.skill)));

export const isCued = (terms: Term[], skill: Skill, text: string): boolean =>
  asksWhereTo(text) || terms.some((term) => !term.refusedBy && skillsOf(term, "cue").includes(skill));

const isHinted = (terms: Term[], skill: Skill): boolean => terms.some((term) => skillsOf(term, "hint").includes(skill));

export const hasWants = (terms: Term[], skill: Skill): boolean =>
  ["wishes", "theme", "region", "hours"].some((arg) => says(terms, skill, arg));

/** Whether a message with no destination asks for one, either outright or by giving wishes and limits in its place. */
export function asksWhere(
  terms: Term[],
  { origin, areas }: Places,
  skill: Skill,
  { text, memory, registry, brief }: Message,
): boolean {
  // 第二天去哪玩 is about a trip that is planned.
  if (isCued(terms, skill, text)) return !terms.some(({ value }) => value?.type === "date-shift");
  const plain = normalise(text);
  const hinted = isHinted(terms, skill);
  const strangers = terms.filter((term) => isStranger(term, skill)).length;
  if (OF_LODGING.test(plain) || mentions(terms, "other") || strangers > (hinted ? terms.length / 4 : 0)) return false;
  const isOfRide = terms.some((term) => has(term, "cue") && says([term], skill, "mode"));
  const searches = memory.steps.flatMap((step) => registry.skills.find(({ id }) => id === step.skill) ?? []);
  const hasLength = terms.some(({ value }) => value?.type === "duration");
  const isAboutOther = (sentence: Term[]): boolean =>
    mayBeQuestion(normalise(saidIn(text, sentence))) && sentence.some((term) => isStranger(term, skill));
  // "Yunnan, six days" may change a search for tours or a car.
  const takesLength = searches.some((one) => one !== skill && slotsOf(one).day && !one.expansion);
  if (areas.length > 0 && (hasLength || (hinted && says(terms, skill, "talk", "firstTime"))))
    return !isOfRide && !takesLength && !(strangers > 0 && sentencesOf(terms).some(isAboutOther));

  const isFree = !searches.some(({ refer, expansion }) => refer ?? expansion);
  // "A trip from Boston by train" is a search for trains that lacks its end.
  const isWaiting = memory.steps.some((step) => step.skill !== skill.id && step.missing.length > 0);
  const isAway = AWAY.test(plain);
  if (origin && (says(terms, skill, "hours") || isAway)) return true;
  if (origin && (isOfRide || isWaiting)) return false;
  if (origin && hasWants(terms, skill)) return hinted || isFree;
  if (origin) return hinted && !brief.to && !says(terms, skill, "talk", "take") && origin.role === "origin";
  if (!isFree || brief.to || (isOfRide && !says(terms, skill, "hours"))) return false;
  const goes = terms.some((term) => has(term, "to", "travel") || /^(?:想|want|see|看)/i.test(term.said));
  const isScene = SCENES.some((wish) => says(terms, skill, "wishes", wish)) || says(terms, skill, "region");
  return (
    (hinted && hasWants(terms, skill)) ||
    (isAway && goes && strangers === 0) ||
    (isScene && goes && areas.length === 0) ||
    (hasLength && says(terms, skill, "region"))
  );
}

/**
 * Whether a message such as "somewhere warmer" goes back to the ideas. It does not if it may be about hotels or tours
 * shown since.
 */
export function returnsToIdeas(terms: Term[], skill: Skill, { text, registry, memory }: Message): boolean {
  const plain = normalise(text);
  const isOfSite = registry.skills.some(
    (one) => one.refer && slotsOf(one).location && memory.steps.some((step) => step.skill === one.id),
  );
  const isChanged =
    says(terms, skill, "talk", "others") || (!isOfSite && (hasWants(terms, skill) || says(terms, skill, "sort")));
  return isChanged && AWAY.test(plain) && !OF_LODGING.test(plain);
}
