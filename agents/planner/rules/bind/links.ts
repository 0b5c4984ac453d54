// Makes one request depend on another's result, as in "a train on the driest day".
import { get, slotsOf, whereOf } from "@/agents/situation/slots";
import type { Term } from "../../terms/term";
import { has, skillsOf, use } from "../../terms/term";
import type { Draft } from "./draft";

export function linkDrafts(drafts: Draft[]): void {
  const terms = drafts.flatMap((draft) => draft.terms);
  for (const [index, draft] of drafts.entries()) {
    for (const source of drafts.slice(0, index).reverse()) link(draft, source, terms);
    keepOpenPicks(draft, drafts);
  }
  // With no later step that needs a day, the whole forecast answers "which day is dry?".
  for (const draft of drafts) {
    if (slotsOf(draft.skill).end) draft.terms.filter((term) => isPickWord(term, draft)).forEach(use);
  }
}

/** Whether a word picks one of this step's results for a later step. A word such as "cheapest" only sorts them. */
function isPickWord(term: Term, { skill }: Draft): boolean {
  return skillsOf(term, "pick").includes(skill) && !has(term, "choice");
}

function link(draft: Draft, source: Draft, terms: Term[]): void {
  const { link: offered, picks = {} } = source.skill;
  if (!offered) return;
  const linkWords = draft.terms.filter((term) => !term.used && skillsOf(term, "link").includes(source.skill));
  const pickWord = source.skill === draft.skill ? undefined : terms.find((term) => isPickWord(term, source));
  const thatDay = draft.terms.find(({ value }) => value?.type === "date-shift" && value.days === 0);
  const isOneDay = get(source, "start") !== undefined && !source.end;
  const choosesDay = !isOneDay && !get(draft, "start") && (pickWord ?? (thatDay && !thatDay.used));
  const pick = pickOf(source, pickWord) ?? Object.keys(picks)[0];
  if (!pick || (linkWords.length === 0 && !choosesDay)) return;

  const wanted = offered.args.filter((name) => {
    const arg = draft.skill.args[name];
    if (!arg || name in draft.args || name in draft.picks) return false;
    if (linkWords.length === 0) return arg.kind === "day";
    // If the source step names its place already, there is no need to wait for its result.
    return arg.kind !== "place" || arg.role === "origin" || !whereOf(source);
  });
  if (wanted.length === 0) return;
  for (const name of wanted) draft.picks[name] = { source, pick };
  for (const term of [...linkWords, pickWord, thatDay]) {
    if (term) use(term);
  }
}

/** The pick that was named, or the one that the source is sorted by. */
function pickOf({ skill, args }: Draft, word: Term | undefined): string | undefined {
  const named = word?.senses.flatMap((sense) => (sense.kind === "pick" && sense.skill === skill ? [sense.id] : []));
  return named?.[0] ?? Object.keys(skill.picks ?? {}).find((id) => Object.values(args).includes(id));
}

/** Keeps a pick that was still pending when the user was asked a question. */
function keepOpenPicks(draft: Draft, drafts: Draft[]): void {
  for (const [name, { step, pick }] of Object.entries(draft.open?.step.picks ?? {})) {
    const source = drafts.find((other) => other !== draft && other.open?.step.id === step);
    if (source && !(name in draft.args)) draft.picks[name] = { source, pick };
  }
}
