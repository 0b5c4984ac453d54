import { briefAfter } from "@/agents/situation/brief";
import { NO_MEMORY } from "@/agents/situation/situation";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import { findRanks } from "@/lib/conversation/language/ranks";
import { TRIP_MARKS } from "@/lib/conversation/language/words/whole-trip";
import { normalise } from "@/lib/platform/text/normalise";
import { lastOf } from "../../basis";
import { clausesOf, has, mentions, use } from "../../terms/term";
import { declaredBy, entriesOf, signsIn, termsOf, wordsOf } from "../../terms/terms";
import { complete, sceneOf } from "../bind/carry";
import type { Draft, Scene } from "../bind/draft";
import { partyEdit, partyIn } from "../bind/facts";
import { toSteps } from "../bind/steps";
import { bindWhole } from "../trip/bind";
import { readChange } from "../trip/change";
import { type Saying, sayingsIn } from "../trip/sayings";
import { asksForWhole, isLookUp, rivalsIn } from "../trip/signs";
import { settleStart } from "../trip/stops";
import type { Frame, Proposal } from "./frame";
import { ACTS, commandsIn, without } from "./frame";
import { isDoubtful } from "./search";

const WORDS = wordsOf(({ skills }) => [
  ...entriesOf(TRIP_MARKS),
  ...skills.filter(({ expansion }) => expansion).flatMap(declaredBy),
]);

export const trip: Frame = (message) => {
  const skill = message.registry.skills.find(({ expansion }) => expansion);
  if (!skill) return undefined;
  const last = lastOf(skill, message);
  const signs = signsIn(message, WORDS(message.registry));
  const isNamed = signs.some((sign) => has(sign, "plan", "sum", "cue", "hint"));
  if (!last.step && !isNamed && !message.tokens.some(({ value }) => value?.type === "duration")) return undefined;
  const scene = sceneOf(message);
  const plain = normalise(message.text);
  // A name that was shown is one unknown word, whatever is in it: "Temple of Heaven", 人民公园.
  const names = last.bundles
    .flatMap(({ names }) => names)
    .map(normalise)
    .sort((a, b) => b.length - a.length)
    .flatMap((name) =>
      plain.includes(name)
        ? { start: plain.indexOf(name), end: plain.indexOf(name) + name.length, senses: [], isFirm: true }
        : [],
    );
  const ranks = last.bundles.length > 0 && last.step?.missing.length === 0 ? findRanks(plain) : [];
  const rows = ranks.map((row) => ({ ...row, senses: [{ kind: "row" as const, ranks: [row.rank] }], isFirm: true }));
  const sayings = sayingsIn(message, last.step !== undefined);
  const said = sayings.flatMap(({ start, end, isAside }) =>
    isAside ? [] : { start, end, senses: [{ kind: "filler" as const }], isFirm: true },
  );
  const terms = termsOf(message, [...said, ...names, ...signs]);
  const isAsked = asksForWhole(terms, skill, scene);
  const changed =
    last.step && readChange(termsOf(message, [...said, ...names, ...rows, ...signs]), last, isAsked, scene, sayings);
  if (changed) return propose(changed, scene, sayings);
  if (!isAsked) return undefined;

  const rivals = rivalsIn(terms, skill);
  const apart = clausesOf(terms)
    .filter((clause) => clause.some((term) => rivals.includes(term)) && !mentions(clause, "plan") && isLookUp(clause))
    .flat();
  const draft: Draft = { skill, terms: terms.filter((term) => !apart.includes(term)), args: {}, picks: {} };
  bindWhole(draft, scene, sayings);
  complete(draft, scene);
  settleStart(draft, scene);
  const proposal = propose(draft, scene, sayings);
  // The other requests are read as if the trip had just been asked for, which gives them its place and days.
  const rest =
    apart.length > 0 ? without({ ...message, brief: proposal.brief ?? {}, memory: NO_MEMORY }, draft.terms) : undefined;
  return { ...proposal, rest };
};

function propose(draft: Draft, scene: Scene, sayings: Saying[]): Proposal {
  const { terms } = draft;
  const steps = toSteps([draft]);
  const brief = editBrief(briefAfter(steps, scene), partyEdit(partyIn(terms, scene)));
  // A trip is seen before it is held, so "make it three people and book it" does only the first.
  const verbs = commandsIn(termsOf(scene, signsIn(scene, ACTS)), "book");
  for (const term of terms) {
    if (has(term, "hint") && !has(term, "keyword")) use(term);
    if (draft.open && verbs.some(({ start }) => start === term.start)) term.senses = [];
    else if (has(term, "plan", "row")) use(term);
  }
  // 机票已经买好了 is about the trip, and not about an order.
  const isOwn = sayings.some(({ args }) => args.ownJourneys ?? args.ownHotels);
  return {
    act: "plan",
    outranks: ["search", "route", ...(isOwn ? (["orders", "inspect", "ask", "state"] as const) : [])],
    terms,
    steps,
    brief,
    isGuess: isDoubtful(draft, scene),
  };
}
