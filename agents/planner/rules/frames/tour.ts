// A tour that is asked for by name, or asked about before it is on the screen: one search, and then the question.
import { slotsOf } from "@/agents/situation/slots";
import { inFocus, isOffer } from "@/lib/conversation/chat/screen";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Overlay } from "@/lib/conversation/language/overlay";
import { isHan } from "@/lib/platform/text/is-han";
import { squashed } from "@/lib/platform/text/normalise";
import type { Sense, Term } from "../../terms/term";
import { has, isDate, isFiller, isUnknown, mentions, ranksOf, saidIn, skillsOf, use } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { bindAll } from "../bind/bind";
import { sceneOf } from "../bind/carry";
import { partyIn } from "../bind/facts";
import { inOrder, stepOf } from "../bind/steps";
import { childAsked, factsIn, includedIn } from "./asked";
import type { Frame } from "./frame";
import { commandsIn, offers, sentencesOf } from "./frame";
import { findMentions } from "./pointing";
import { isFact, isIn, screenTerms } from "./screen-terms";
import { proposeSearches } from "./search";

/** Only a tour is asked these, so they need no other word for one. */
const OF_TOURS = ["departures", "minGroup"];
/** What a card does not say at a glance. */
const WORTH_TELLING = [
  ...OF_TOURS,
  ..."total children extras deposit balance terms programme whichDay meeting cover excluded".split(" "),
];
const MAX_NAME_TOKENS = 30;

export const tour: Frame = (message) => {
  const skill = message.registry.skills.find(({ id }) => id === "tour");
  if (!skill || !offers(message, "inspect")) return undefined;
  const name = nameIn(message, skill);
  const terms = screenTerms(message, name ? [name] : []);
  const isTourWord = (term: Term): boolean => skillsOf(term, "cue", "hint").includes(skill) && !isFiller(term);
  const asksChild = childAsked(terms, message);
  const topics = sentencesOf(terms).flatMap(includedIn);
  for (const term of topics.flat()) Object.assign(term, { senses: [], place: undefined, used: true });
  const asked = [
    ...sentencesOf(terms).flatMap((sentence) => factsIn(sentence, true)),
    ...(asksChild ? ["children"] : []),
  ];
  const party = partyIn(asksChild ? [] : terms, message);
  const facts = [...new Set(asked.map((id) => (id === "price" && party ? "total" : id)))];
  const day = terms.filter((term) => has(term, "tripDay")).flatMap(ranksOf)[0];
  const isQuestion = facts.some((id) => WORTH_TELLING.includes(id)) || topics.length > 0 || day !== undefined;
  const title = name ? message.text.slice(name.start, name.end) : titleMeant(terms, message);
  const isOfPlace =
    terms.some((term) => term.place) && (terms.some(isTourWord) || facts.some((id) => OF_TOURS.includes(id)));
  const isOfShop = facts.includes("departures") && message.screen.cards.every((card) => card.skill !== skill.id);
  if (!title && !(isQuestion && (isOfPlace || isOfShop))) return undefined;

  // 冰雪大世界门票 is the sight's, though a tour has its name.
  if (terms.some(({ used, said }) => !used && /门票|admission|entrance/i.test(said))) return undefined;
  for (const term of terms) {
    const isAsking = isFact(term) || has(term, "tripDay", "which", "having") || (title && isTourWord(term));
    if (isAsking) Object.assign(term, { senses: [{ kind: "filler" }], used: true });
  }
  const isOfAnother = terms.some((term) => !term.used && skillsOf(term, "cue").some((other) => other !== skill));
  if (isOfAnother || mentions(terms, "order", "mine") || commandsIn(terms, "refund", "rebook").length > 0)
    return undefined;
  // Beside a name, what is left of a question is what it asks about: 昆大丽哪天去洱海.
  const seen =
    facts.includes("whichDay") && title ? terms.filter((term) => !term.used && (term.place ?? isUnknown(term))) : [];
  seen.forEach(use);
  const about = [...topics, seen].filter(({ length }) => length > 0).map((run) => saidIn(message.text, run));

  // A name says all about where it goes, and earlier wishes have no part in it.
  const known = sceneOf(message);
  const scene = title ? { ...known, open: [] } : known;
  const own = terms.filter((term) => !term.used && !(asksChild && term.value?.type === "party"));
  const found = proposeSearches(bindAll([{ skill, terms: own }], scene), terms, scene);
  const [search] = found.steps;
  if (!search) return undefined;
  if (title) {
    const { topic = "", location = "", start = "", end = "" } = slotsOf(skill);
    const dropped = [location, ...(terms.some(isDate) ? [] : [start, end])];
    const kept = Object.entries(search.args).filter(([arg]) => !dropped.includes(arg));
    search.args = { ...Object.fromEntries(kept), [topic]: title.slice(0, 200) };
  }
  const question = stepOf("inspect", {
    facts: facts.length > 0 ? facts : undefined,
    about: about.join(", ").slice(0, 200) || undefined,
    day: day && day > 0 ? day : undefined,
    ...(facts.includes("total") && party && { count: party.count, children: party.children }),
  });
  const steps = isQuestion
    ? inOrder([search], [question]).map((step, at) => ({ ...step, after: at ? [search.id] : [] }))
    : [search];
  return {
    ...found,
    act: "tour",
    steps,
    outranks: ["search", "plan", "ask", "state", ...(title ? ["inspect" as const] : [])],
  };
};

/** "Does it leave on the 8th?", of a day that the tour's own list does not have. */
function titleMeant(terms: Term[], message: Message): string | undefined {
  if (!terms.some(isDate) || terms.some((term) => term.place ?? has(term, "departure", "others", "which")))
    return undefined;
  const isPointed = mentions(terms, "it") || /团期|那班/.test(message.text);
  const named = mentions(terms, "row", "name") ? findMentions(terms, message)?.flat() : undefined;
  const [shown, other] = named ?? (isPointed ? inFocus(message.screen) : []);
  return isOffer(shown?.item) && shown.item.kind === "tour" && !other ? shown.item.title : undefined;
}

/** The longest stretch of the message that is a tour's whole name, or a part of one that could be nothing else. */
function nameIn({ text, tokens, tourNames = [], screen }: Message, skill: Skill): Overlay<Sense> | undefined {
  const isTourWord = (token: Pick<Term, "senses"> | undefined): boolean =>
    token?.senses.some((sense) => sense.skill === skill && sense.kind !== "keyword" && sense.kind !== "choice") ??
    false;
  const runs = (tourNames.length > 0 ? tokens : []).flatMap((_, at) =>
    tokens.slice(at, at + MAX_NAME_TOKENS).map((__, more) => tokens.slice(at, at + more + 1)),
  );
  const shown = squashed(
    JSON.stringify(screen.cards.flatMap(({ skill: id, items }) => (id === skill.id ? items : []))),
  );
  const names = runs.filter((run) => {
    const [first, last] = [run[0], run.at(-1)];
    if (!first || !last || !squashed(first.said) || !squashed(last.said)) return false;
    const said = squashed(text.slice(first.start, last.end));
    const fitting = tourNames.filter(({ title }) => Object.values(title).some((name) => squashed(name).includes(said)));
    // What is on the screen is pointed at, and a place by itself is somewhere to go.
    if (fitting.length === 0 || shown.includes(said) || (run.length === 1 && first.places.length > 0)) return false;
    if (fitting.some(({ title }) => Object.values(title).map(squashed).includes(said))) return true;
    const isStrange = run.some(({ senses, value, places }) => senses.length === 0 && !value && places.length === 0);
    const isLong = isHan(said) ? said.length >= 3 : run.length >= 2;
    const hasEdges = [first, last].every((token) => !has(token, "filler") || token.value);
    const isCalledATour = run.some(isTourWord) || /日游$/.test(said);
    const isOwn = fitting.some(
      (name) => name.isOwn && Object.values(name.title).some((title) => isHan(said[0] ?? "") || isIn(said, title)),
    );
    return isOwn && isLong && hasEdges && (isStrange || (isCalledATour && run.some((token) => has(token, "keyword"))));
  });
  const [best] = names
    .map((run) => ({ start: run[0]?.start ?? 0, end: run.at(-1)?.end ?? 0 }))
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  return best && { ...best, senses: [{ kind: "cue", skill }] };
}
