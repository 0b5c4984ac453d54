// Reads what users say of themselves, and their questions about past searches. A one-off choice, or someone else's, is
// not remembered.

import type { Situation } from "@/agents/situation/situation";
import type { Args } from "@/lib/conversation/coordinator/args";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import { createLexicon, findPhrases } from "@/lib/conversation/language/lexicon";
import { overlaps } from "@/lib/conversation/language/span";
import type { Habit } from "@/lib/conversation/language/words/habits";
import { HABITS } from "@/lib/conversation/language/words/habits";
import { interestsIn } from "@/lib/conversation/memory/edit";
import type { PreferenceKey } from "@/lib/conversation/memory/preferences";
import { REPLY_STYLES } from "@/lib/conversation/memory/preferences";
import { findChoice } from "@/lib/platform/text/choice";
import { normalise } from "@/lib/platform/text/normalise";
import { cityOf, placeById, toPlace } from "@/lib/travel/places";
import type { Place } from "@/lib/travel/places/place";
import type { Term } from "../../terms/term";
import { has, isDate, isFiller, isUnknown, mentions, runsOf, saidIn, skillsOf, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { entriesOf, signsIn, termsOf } from "../../terms/terms";
import { budgetIn } from "../bind/facts";
import { stepOf } from "../bind/steps";
import type { Frame } from "./frame";
import { ACTS, isQuestion, offers, sentencesOf, without } from "./frame";

const WORDS = createLexicon(entriesOf(HABITS));
const LASTING: Habit[] = ["always", "usually", "likes", "dislikes", "home", "remember", "forget"];
const NAMES: [Habit, PreferenceKey[]][] = [
  ["aboutHome", ["home"]],
  ["aboutSeat", ["trainSeat"]],
  ["aboutCabin", ["cabin"]],
  ["aboutInterests", ["interests"]],
  ["budget", ["budget", "nightlyBudget"]],
  ["reply", ["replyStyle"]],
];
const MAX_INTEREST_LENGTH = 30;

export const history: Frame = (message) => {
  const signs = signsIn(message, WORDS).filter((sign) => has(sign, "lookedUp", "earlier"));
  if (!mentions(signs, "lookedUp") || !offers(message, "history")) return undefined;
  const terms = termsOf(message, signs);
  // With a date or a price in it, the message goes on to ask for something new.
  if (terms.some(({ value }) => value)) return undefined;
  const kind = terms.flatMap((term) => (isFiller(term) ? [] : skillsOf(term, "cue", "hint")))[0]?.id;
  const city = terms.findLast(({ place }) => place?.id)?.place;
  const topics = runsOf(terms, (term) => isUnknown(term) || has(term, "keyword"));
  const query =
    topics
      .map((run) => saidIn(message.text, run))
      .join(" ")
      .slice(0, 200) || undefined;
  terms.forEach(use);
  return { act: "recall", terms, steps: [stepOf("history", { kind, city, query })] };
};

export const preferences: Frame = (message) => {
  const signs = signsIn(message, WORDS);
  if (!mentions(signs, ...LASTING, "reply", "show") || !offers(message, "remember")) return undefined;
  const terms = termsOf(
    message,
    signs
      .filter((sign) => !has(sign, "someoneElse", "lookedUp", "earlier"))
      .map((sign) => ({
        ...sign,
        end: Math.min(
          sign.end,
          message.tokens.find(({ start, value }) => value && start > sign.start)?.start ?? sign.end,
        ),
        isFirm: has(sign, "forget"),
      })),
  );
  if (mentions(terms, "show") && !mentions(terms, "forget")) {
    // "What do you know about Chengdu?" is not about the user.
    return terms.every(isFiller)
      ? { act: "remember", terms: terms.map((term) => use(term) ?? term), steps: [stepOf("remember", {})] }
      : undefined;
  }
  // A colon or comma after "remember" opens what is to be remembered.
  const isOneNote = terms.some((term, at) => has(term, "remember") && has(terms[at + 1], "pause"));
  const args: Args = {};
  const taken: Term[] = [];
  let isAlone = message.memory.steps.length === 0;
  for (const sentence of isOneNote ? [terms] : sentencesOf(terms)) {
    const isOthers = signs.some((sign) => has(sign, "someoneElse") && sentence.some((one) => overlaps(one, sign)));
    // A clause that follows a statement about the user is about the user too: 我住成都，喜欢一等座.
    const goesOn = taken.length > 0 && taken.at(-1) === terms[terms.indexOf(sentence[0] as Term) - 1];
    for (const term of goesOn ? sentence : []) if (has(term, "alsoLikes", "usually")) term.senses = [{ kind: "likes" }];
    const learnt = isQuestion(sentence) ? undefined : readSentence(sentence, isOthers, isAlone, message);
    if (!learnt) continue;
    const forget = [args.forget, learnt.forget].flat().filter(Boolean);
    Object.assign(args, learnt, forget.length > 0 && { forget });
    taken.push(...sentence);
    isAlone = true;
  }
  if (taken.length === 0) return undefined;
  taken.forEach(use);
  // Where one lives is also where the trip starts, and may answer the open question.
  const isAnswer =
    args.home &&
    (message.memory.steps.some(({ missing }) => missing.length > 0) || (message.brief.to && !message.brief.from));
  const rest = isAnswer ? message : without(message, taken);
  const brief = editBrief(message.brief, { from: message.brief.from ?? (args.home as Place | undefined) });
  return { act: "remember", terms: taken, steps: [stepOf("remember", args)], brief, rest };
};

function readSentence(terms: Term[], isOthers: boolean, isAlone: boolean, message: Message): Args | undefined {
  const says = (...habits: Habit[]): boolean => mentions(terms, ...habits);
  const isOwn = !isOthers && terms.filter(({ place }) => place).length < 2 && !says("once") && !terms.some(isDate);
  const values = isOwn ? valuesIn(terms, message) : {};
  const topics = runsOf(terms, (term) => !isFiller(term)).map((run) => saidIn(message.text, run));
  if (says("forget", "dislikes")) {
    const { interests = "", notes = [], ...saved } = message.preferences ?? {};
    // A dislike removes only a preference that was saved. During a search it removes none, and only narrows that
    // search.
    const keys = Object.keys(values).filter(
      (key) => says("forget") || (isAlone && saved[key as "cabin"] === values[key]),
    );
    keys.push(...NAMES.flatMap(([habit, named]) => (says("forget") && says(habit) && keys.length === 0 ? named : [])));
    if (keys.length > 0) return { forget: keys };
    if (Object.keys(values).length > 0)
      return isAlone ? { note: saidIn(message.text, terms).replace(/[\s\p{P}]+$/u, "") } : undefined;
    if (topics.length === 0) return says("everything") ? { forget: ["all"] } : undefined;
    const known = [interests, ...notes].join("\n").toLowerCase();
    return topics.every((topic) => known.includes(topic.toLowerCase())) ? { forget: topics } : undefined;
  }
  // While a search is open, or after "find", "I prefer economy" is about that search.
  const lead = message.text.slice(terms[0]?.start, terms.find((term) => has(term, "likes"))?.start);
  const isLiked = says("likes") && isAlone && !mentions(findPhrases(ACTS, normalise(lead)), "look", "book");
  const isLasting = says("always", "home", "remember") || (says("usually") && says("self")) || isLiked;
  if (Object.keys(values).length > 0 && (isLasting || values.replyStyle)) return values;
  const words = saidIn(message.text, terms.slice(terms.findIndex((term) => has(term, "remember")) + 1));
  if (says("remember")) {
    const note = words.replace(/^[\s,:，：]+|[\s.。!！,，]+$/g, "");
    return topics.length > 0 && !/^to\b/i.test(note) ? { note: note.slice(0, 200) } : undefined;
  }
  const isInterest = isOwn && isLiked && topics.length > 0 && topics.join().length <= MAX_INTEREST_LENGTH;
  if (!isInterest || /\b(?:like|love|prefer) to\b/i.test(words) || terms.some(isOfASearch)) return undefined;
  return { interests: [...new Set([...interestsIn(message.preferences?.interests), ...topics])].slice(-6).join(", ") };
}

function isOfASearch(term: Term): boolean {
  return Boolean(term.place ?? term.value) || skillsOf(term, "cue", "hint", "choice").some(() => !isFiller(term));
}

/** The preferences that a clause gives values for. A clause with any other wish in it gives none. */
function valuesIn(terms: Term[], { locale }: Situation): Args {
  const values: Args = {};
  const cued = terms.flatMap((term) => skillsOf(term, "cue", "hint"));
  const take = (term: Term): boolean => {
    const home = mentions(terms, "home", "forget") ? placeById(term.place?.id ?? term.places[0]?.id ?? "") : undefined;
    const style = mentions(terms, "reply", "always", "likes") && findChoice(REPLY_STYLES, term.said);
    if (home && (term.place || !isFiller(term))) values.home = toPlace(cityOf(home), locale);
    else if (style) values.replyStyle = style;
    else if (term.value?.type === "price") {
      const isNightly =
        mentions(terms, "nightly") || term.value.per === "night" || cued.some(({ id }) => id === "hotel");
      values[isNightly ? "nightlyBudget" : "budget"] = budgetIn(term);
    } else if (term.value?.type === "quantity" && term.value.unit === "star") values.hotelStars = term.value.count;
    else return takeClass(term) || skillsOf(term, "cue", "hint").length > 0;
    return true;
  };
  // "Business class" is remembered for both trains and flights, unless the clause names one of them.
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
