import { isOffer, rowsOf } from "@/lib/conversation/chat/screen";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import { pickedItem } from "@/lib/conversation/coordinator/picks";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { ReplyLines, Step } from "@/lib/conversation/coordinator/step";
import { openQuestion } from "@/lib/conversation/coordinator/step";
import type { Locale } from "@/lib/platform/locale";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { MAX_COUNT } from "@/lib/travel/booking/order";
import { isUnpricedShow } from "@/lib/travel/catalogue/unpriced-show";
import { legsIn } from "@/lib/travel/journeys/journey";
import { isReply } from "@/lib/travel/knowledge/api";
import type { Place } from "@/lib/travel/places/place";
import { unknownPlace } from "@/lib/travel/places/unknown";
import type { StepResult } from "@/lib/travel/result";
import type { Situation, Turn } from "../situation/situation";
import { get, isSameJourney, isStay } from "../situation/slots";
import { argInWords, changesBetween, isWithChange, subjectOf } from "../situation/subject";
import { foundAgain } from "../situation/task-memory";
import { WORDING } from "../situation/wording";

const DETAILED_ITEMS = 3;

/** What each step found. A model's prose may stand in for this, and a shop's own list for its search of all tours. */
export function findings(graph: Graph, situation: Situation, listed: string[] = []): string[] {
  const lines = graph.steps().flatMap((step) => {
    if (listed.length > 0 && step.skill === "tour") return listed.join("\n");
    const found = graph.results().filter(({ stepId, items }) => stepId === step.id && items.length > 0);
    return found.length > 0 && !situation.registry.skill(step.skill).tell
      ? [...picksOf(step, graph, situation), ...found.map((result) => finding(step, result, situation))]
      : [];
  });
  return [...new Set(lines)];
}

function finding(step: Step, result: StepResult, situation: Situation): string {
  const { skill: skillId, items } = result;
  const { registry, locale } = situation;
  const skill = registry.skill(skillId);
  const [passage] = itemsFrom([result], "knowledge");
  if (passage && isReply(passage)) return escapeMarkdown(passage.quote);
  const style = situation.preferences?.replyStyle;
  // A goal's calls need not be the step's own arguments.
  const search: Pick<Step, "skill" | "args"> = step.goal ? { skill: skillId, args: {} } : step;
  const subject = escapeMarkdown(subjectOf(search, situation));
  if (skill.summarise) return WORDING.summary(subject, skill.summarise(items, locale, search.args))[locale];
  const inWords = (item: unknown): string =>
    escapeMarkdown(skill.describe(item, locale, { ...search.args, singles: situation.brief.singles }));
  const rows = rowsOf(items);
  const again = foundAgain(situation, { ...search, items });
  if (again && again !== items[0]) {
    const { number = 1 } = rows.find((row) => row.items.includes(again)) ?? {};
    return WORDING.best(subject, inWords(again), WORDING.sameAsBefore(number)[locale])[locale];
  }
  const [first = "", ...next] = rows
    .slice(0, style === "detailed" ? DETAILED_ITEMS : 1)
    .map((row) => inWords(row.items[0]));
  if (style === "brief") return WORDING.summary(skill.title[locale], first)[locale];
  // Words to match come before the order, so the first need not be the cheapest of all.
  const isUnranked =
    get({ skill, args: search.args }, "topic") || (search.args.sort === "cheapest" && isUnpricedShow(items[0]));
  const best = WORDING.best(subject, first, isUnranked ? undefined : argInWords(search, "sort", situation))[locale];
  return [best, ...next.map((item, index) => `${index + 2}. ${item}`)].join("\n");
}

function picksOf({ picks = {} }: Step, graph: Graph, { registry, locale }: Situation): string[] {
  return Object.values(picks).flatMap((ref) => {
    const picked = pickedItem(ref, graph.results(), registry);
    const skill = picked && registry.skill(picked.skill);
    const label = skill?.picks?.[ref.pick]?.label[locale];
    return skill && label ? WORDING.picked(label, skill.describe(picked.item, locale))[locale] : [];
  });
}

/** The lines of the skills that word their own results with `tell`. */
export function ownWords(graph: Graph, turn: Turn): ReplyLines[] {
  const { registry, locale, screen } = turn;
  const takesYes = Boolean(turn.takesYes && !turn.withStaff);
  const shown = screen.cards.flatMap(({ items }) => [...items.filter(isOffer), ...items.flatMap(legsIn)]);
  return graph.results().flatMap(({ stepId, skill, items }) => {
    const args = graph.steps().find(({ id }) => id === stepId)?.args ?? {};
    return registry.skill(skill).tell?.(items, { args, locale, takesYes, shown }) ?? [];
  });
}

/** What went wrong, and what was relaxed. Only code says this, so that it is always said. */
export function setbacks(graph: Graph, situation: Situation): string[] {
  return graph
    .steps()
    .filter(({ insteadOf }) => !insteadOf)
    .flatMap((step) => {
      const subject = subjectOf(step, situation);
      const { personal, tell, quotes, expansion, saysWhy, summarise, refer } = situation.registry.skill(step.skill);
      if (step.state === "failed") {
        const reason = (step.reason ?? "").replace(/[.。]$/, "");
        return personal ? WORDING.notDone(reason)[situation.locale] : WORDING.failed(subject, reason)[situation.locale];
      }
      if (step.state === "canceled")
        return personal ? WORDING.stopped[situation.locale] : WORDING.canceled(subject)[situation.locale];
      if (tell || quotes) return [];
      const results = graph.results().filter(({ stepId }) => stepId === step.id);
      // Such a result's own notice says why it is empty.
      const why = results.flatMap(({ items, notice }) => (items.length === 0 && notice) || []);
      if (expansion || (saysWhy && why.length > 0)) return [...why, ...secondTries(step, graph, situation)];
      const isEmpty =
        step.state === "completed" && results.every(({ items, unpriced }) => items.length === 0 && !unpriced);
      const nothing = summarise && !refer ? WORDING.noData : WORDING.nothing;
      return [
        ...(isEmpty ? [nothing(subject + limitsOf(step, situation))[situation.locale]] : []),
        ...why.map(escapeMarkdown),
        ...secondTries(step, graph, situation),
      ];
    });
}

/** A search's limits, as " (class Hard seat)", so that an empty search does not read as if nothing ran at all. */
function limitsOf(step: Step, situation: Situation): string {
  const { registry, locale } = situation;
  const limits = Object.entries(registry.skill(step.skill).args).flatMap(([name, { limit, label }]) =>
    limit && step.args[name] !== undefined
      ? `${{ zh: label.zh, en: `${label.en.toLowerCase()} ` }[locale]}${argInWords(step, name, situation)}`
      : [],
  );
  if (limits.length === 0) return "";
  return { zh: `（${limits.join("，")}）`, en: ` (${limits.join(", ")})` }[locale];
}

function secondTries(asked: Step, graph: Graph, situation: Situation): string[] {
  return graph
    .steps()
    .filter(({ insteadOf }) => insteadOf === asked.id)
    .filter(({ id }) => graph.results().some(({ stepId, items }) => stepId === id && items.length > 0))
    .map((tried) =>
      isWithChange(asked, tried)
        ? WORDING.triedChanges[situation.locale]
        : WORDING.triedInstead(changesBetween(asked, tried, situation))[situation.locale],
    );
}

/**
 * The tools' notices and other cautions. A card labels sample data itself, so the reply names it only when a search of
 * it found nothing.
 */
export function caveats(graph: Graph, { registry, locale, shop }: Situation): string[] {
  const results = graph.results().filter(({ skill }) => !registry.skill(skill).personal);
  const samples = results.filter(({ skill, sources }) => sources.includes("sample") && !registry.skill(skill).quotes);
  const isEmpty = samples.length > 0 && samples.every(({ items }) => items.length === 0);
  // The notice of an empty result is its reason, which is told with the setbacks.
  const unsaid = results.filter(({ skill, items }) => {
    const { tell, quotes } = registry.skill(skill);
    // A shop says in its own words what it has not written about.
    return items.length > 0 || tell || (quotes && !(shop && skill === "knowledge"));
  });
  const isLarge = graph.steps().some(({ skill: id, args }) => {
    const skill = registry.skill(id);
    return skill.refer && !isStay(skill) && Number(get({ skill, args }, "person")) > MAX_COUNT;
  });
  return [
    ...new Set(unsaid.flatMap(({ notice }) => notice ?? [])),
    ...(isEmpty ? [WORDING.onlySample[locale]] : []),
    ...elsewhere(graph, registry, locale),
    ...(isLarge ? [WORDING.largeParty(MAX_COUNT)[locale]] : []),
  ];
}

/** Links to other sites, for each search that nothing here has answered in any way. */
function elsewhere(graph: Graph, registry: Registry, locale: Locale): string[] {
  const steps = graph.steps();
  const hasItems = ({ id }: Step): boolean => graph.results().some((one) => one.stepId === id && one.items.length > 0);
  const links = graph.results().flatMap(({ stepId, links = [] }) => {
    const asked = steps.find(({ id, insteadOf }) => id === stepId && !insteadOf);
    const isInPlace = (other: Step): boolean =>
      other.insteadOf === stepId || (asked !== undefined && isSameJourney(asked, other, registry));
    return asked && !steps.some((other) => isInPlace(other) && hasItems(other)) ? links : [];
  });
  const written = new Set(links.map(({ title, url }) => `[${escapeMarkdown(title)}](${url})`));
  return written.size > 0 ? [WORDING.elsewhere([...written])[locale]] : [];
}

/** Says that the results are sample data, outside the web chat, where no card says so. */
export function sampleLabel(graph: Graph, { registry, locale, takesYes }: Turn): string[] {
  const isShown = graph
    .results()
    .some(
      ({ skill, sources, items }) =>
        sources.includes("sample") &&
        items.length > 0 &&
        !registry.skill(skill).personal &&
        !registry.skill(skill).quotes,
    );
  return isShown && !takesYes ? [WORDING.sample[locale]] : [];
}

export function question(steps: Step[], situation: Situation): string[] {
  const open = openQuestion(steps);
  if (!open) return [];
  if (open.step.question)
    return [WORDING.relayed(subjectOf(open.step, situation), open.step.question.text)[situation.locale]];
  const { registry, locale } = situation;
  const specs = registry.skill(open.step.skill).args;
  const spec = specs[open.name];
  const asking = spec?.question?.[locale] ?? WORDING.askFor(spec?.label[locale] ?? open.name)[locale];
  if (open.step.reason) return [WORDING.refused(open.step.reason)[locale], asking];
  if (registry.skill(open.step.skill).personal) return [asking];

  const strange = Object.keys(specs).flatMap((name) => {
    const place = specs[name]?.kind === "place" ? (open.step.args[name] as Place | undefined) : undefined;
    return place?.id === null ? WORDING.refused(unknownPlace(place.name, name).say(locale))[locale] : [];
  });
  return [...strange, WORDING.asking(subjectOf(open.step, situation), asking)[locale]];
}
