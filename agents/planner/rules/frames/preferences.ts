// Reads what users say of themselves, a clause at a time. A one-off choice, or one for someone else, is left alone.

import type { Situation } from "@/agents/situation/situation";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Stretch } from "@/lib/conversation/language/span";
import type { Habit } from "@/lib/conversation/language/words/habits";
import { interestsIn } from "@/lib/conversation/memory/edit";
import { type PreferenceKey, REPLY_STYLES } from "@/lib/conversation/memory/preferences";
import { findChoice } from "@/lib/platform/text/choice";
import { normalise } from "@/lib/platform/text/normalise";
import { cityOf, placeById, toPlace } from "@/lib/travel/places";
import { blanked, findActionWords } from "../action-words";
import { findHabitWords, type HabitWords } from "../habit-words";
import { isDate, isFiller, runsOf, saidIn, skillsOf, type Term } from "../terms/term";
import { readTerms } from "../terms/terms";

export interface Learnt {
  /** For the `remember` skill. */
  args: Args;
  /** The message without the clauses that were about the user. */
  rest: string;
}

const LASTING: Habit[] = ["always", "usually", "likes", "home", "remember", "forget"];
const FRAME: Habit[] = [...LASTING, "self", "reply", "nightly", "budget", "everything"];
const NAMES: [Habit, PreferenceKey[]][] = [
  ["aboutHome", ["home"]],
  ["aboutSeat", ["trainSeat"]],
  ["aboutCabin", ["cabin"]],
  ["aboutInterests", ["interests"]],
  ["budget", ["budget", "nightlyBudget"]],
  ["reply", ["replyStyle"]],
];
const MAX_INTEREST_LENGTH = 30;

export function readPreferences(text: string, words: HabitWords, situation: Situation): Learnt | undefined {
  if (words.says("show") && !words.says("forget")) {
    // "What do you know about Chengdu?" is not about the user.
    const rest = blanked(text, words.of("show", ...FRAME, ...NAMES.map(([habit]) => habit)));
    return readTerms(rest, situation).every(isFiller) ? { args: {}, rest: "" } : undefined;
  }
  if (!words.says(...LASTING, "reply")) return undefined;
  const args: Args = {};
  const taken: Stretch[] = [];
  const isAlone = situation.memory.steps.length === 0;
  // A colon or comma after "remember" opens what is to be remembered.
  const whole = words.of("remember").some(({ end }) => /^\s*[,:]/.test(normalise(text).slice(end)));
  for (const { 0: clause, index: start } of normalise(text).matchAll(
    whole ? /.+/gs : /(?:[^,.;!?。\n]|(?<=\d)[,.](?=\d))+\??/g,
  )) {
    const stretch = { start, end: start + clause.length };
    const learnt = clause.endsWith("?") ? undefined : readClause(text.slice(start, stretch.end), isAlone, situation);
    if (!learnt) continue;
    const forget = [args.forget, learnt.forget].flat().filter(Boolean);
    Object.assign(args, learnt, forget.length > 0 && { forget });
    taken.push(stretch);
  }
  return taken.length > 0 ? { args, rest: blanked(text, taken) } : undefined;
}

function readClause(clause: string, isAlone: boolean, situation: Situation): Args | undefined {
  const words = findHabitWords(clause);
  const names = NAMES.filter(([habit]) => words.says("forget") && words.says(habit));
  const bare = blanked(clause, words.of(...FRAME, ...names.map(([habit]) => habit)));
  const terms = readTerms(bare, situation);
  const isOwn = !words.says("someoneElse", "once") && !terms.some(isDate) && !/[吗呢么]\s*$/.test(clause);
  const values = isOwn ? valuesIn(clause, terms, words, situation) : {};
  const topics = runsOf(terms, (term) => !isFiller(term)).map((run) => saidIn(bare, run));
  const isTopic = topics.length > 0;

  if (words.says("forget")) {
    const keys = [...Object.keys(values), ...names.flatMap(([, named]) => named)];
    if (keys.length > 0) return isAlone || !isPassing(clause, words) ? { forget: keys } : undefined;
    if (!isTopic) return words.says("everything") ? { forget: ["all"] } : undefined;
    const { interests = "", notes = [] } = situation.preferences ?? {};
    const known = [interests, ...notes].join("\n").toLowerCase();
    return topics.every((topic) => known.includes(topic.toLowerCase())) ? { forget: topics } : undefined;
  }
  // While a search is open, "I prefer economy" is about that search.
  const isLasting =
    words.says("always", "home", "remember") ||
    (words.says("usually") && words.says("self")) ||
    (words.says("likes") && isAlone && !isInRequest(clause, words));
  if (Object.keys(values).length > 0 && (isLasting || values.replyStyle)) return values;
  if (words.says("remember")) {
    const note = blanked(clause, words.of("remember")).replace(/^[\s,:，：]+|[\s.。!！]+$/g, "");
    return isTopic && !/^to\b/i.test(note) ? { note: note.slice(0, 200) } : undefined;
  }
  const isInterest = isOwn && isAlone && words.says("likes") && isTopic && topics.join().length <= MAX_INTEREST_LENGTH;
  if (!isInterest || /\b(?:like|love|prefer) to\b/i.test(clause) || terms.some(isOfASearch)) return undefined;
  return {
    interests: [...new Set([...interestsIn(situation.preferences?.interests), ...topics])].slice(-6).join(", "),
  };
}

/** "Find a flight and I prefer economy" */
function isInRequest(clause: string, words: HabitWords): boolean {
  return findActionWords(clause.slice(0, words.of("likes")[0]?.start)).says("look", "book");
}

/** "I don't like hard seats" in the middle of a search only narrows it. */
function isPassing(clause: string, words: HabitWords): boolean {
  return words.of("forget").every(({ start, end }) => /like|喜欢/.test(normalise(clause).slice(start, end)));
}

function isOfASearch(term: Term): boolean {
  return Boolean(term.place ?? term.value) || skillsOf(term, "cue", "hint", "choice").some(() => !isFiller(term));
}

/** The preferences that a clause gives a value for. One with any other wish in it gives none. */
function valuesIn(clause: string, terms: Term[], words: HabitWords, { locale }: Situation): Args {
  const values: Args = {};
  const cued = terms.flatMap((term) => skillsOf(term, "cue", "hint"));
  const take = (term: Term): boolean => {
    const home = words.says("home", "forget") ? placeById(term.place?.id ?? term.places[0]?.id ?? "") : undefined;
    const style = words.says("reply", "always", "likes") && findChoice(REPLY_STYLES, term.said);
    if (home && (term.place || !isFiller(term))) values.home = toPlace(cityOf(home), locale);
    else if (style) values.replyStyle = style;
    else if (term.value?.type === "price") {
      const isNightly = words.says("nightly") || /晚|night/.test(clause) || cued.some(({ id }) => id === "hotel");
      values[isNightly ? "nightlyBudget" : "budget"] = term.value.max ?? term.value.min;
    } else if (term.value?.type === "quantity" && term.value.unit === "star") values.hotelStars = term.value.count;
    else return takeClass(term) || skillsOf(term, "cue", "hint").length > 0;
    return true;
  };
  // "Business class" is a train's and a plane's alike, unless the clause names one of them.
  const takeClass = ({ senses }: Term): boolean => {
    const classes = senses.filter((sense) => sense.kind === "choice" && sense.skill.args[sense.arg]?.preference);
    const named = classes.filter(({ skill }) => skill && cued.includes(skill));
    for (const sense of named.length > 0 ? named : classes) {
      if (sense.kind === "choice") values[sense.skill.args[sense.arg]?.preference ?? ""] = sense.id;
    }
    return classes.length > 0;
  };
  return terms.every((term) => !term.refusedBy && (take(term) || isFiller(term))) ? values : {};
}
