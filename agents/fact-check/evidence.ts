import type { Graph } from "@/lib/conversation/coordinator/graph";
import { Money } from "@/lib/platform/money";
import { normalise } from "@/lib/platform/text/normalise";
import { briefOfItem, shownItems } from "../situation/for-model";
import type { Situation } from "../situation/situation";
import { argInWords } from "../situation/subject";
import { type Fact, factsIn } from "./facts";

/** One item that the model was shown. */
export interface Exhibit {
  /** Its code and its title, normalised: a sentence that has one is about this item. */
  names: string[];
  facts: Fact[];
}

/** All that prose may state. */
export interface Evidence {
  /** The exhibits of each result. */
  results: Exhibit[][];
  /** The user's own limits, which prose may repeat. */
  given: Fact[];
  /** Party sizes and rooms, by which a price may be multiplied. */
  counts: number[];
}

export function gatherEvidence(graph: Pick<Graph, "steps" | "results">, situation: Situation): Evidence {
  const { registry, today } = situation;
  const results = graph.results().map((result) =>
    shownItems(result, situation).map((item): Exhibit => {
      const { code, title } = Object(item) as Record<string, unknown>;
      const names = [code, title].filter((name) => typeof name === "string").map(normalise);
      let facts: Fact[] | undefined;
      return {
        names,
        // Reading an item takes milliseconds, and prose quotes few of them.
        get facts() {
          facts ??= factsOf(result.skill, item, situation);
          return facts;
        },
      };
    }),
  );

  const steps = graph.steps();
  const limits = steps.flatMap((step) => {
    const specs = registry.skill(step.skill).args;
    const stated = Object.keys(step.args).filter(
      (name) => !["text", "exclusions", "musts", "basis"].includes(specs[name]?.kind ?? ""),
    );
    return stated.flatMap((name) => factsIn(argInWords(step, name, situation) ?? "", today));
  });
  const counts = steps.flatMap(({ args }) => [args.count, args.rooms]).filter((count) => typeof count === "number");
  return { results, given: [...limits, ...counts.map((value) => ({ type: "stock" as const, value }))], counts };
}

function factsOf(skillId: string, item: unknown, situation: Situation): Fact[] {
  const { registry, locale, today } = situation;
  const skill = registry.skill(skillId);
  const line = factsIn(skill.describe(item, locale), today);
  // A seller's free text may say anything, so a price counts only where it is held as money.
  const loose = factsIn(briefOfItem(skillId, item, situation), today).filter(({ type }) => type === "number");
  const stated = line.filter(({ type }) => type !== "price" || skill.quotes);
  return [...stated, ...loose, ...pricesIn(item)];
}

function pricesIn(value: unknown): Fact[] {
  if (typeof value !== "object" || value === null) return [];
  const money = "amount" in value ? Money.safeParse(value).data : undefined;
  return money ? [{ type: "price", money }] : Object.values(value).flatMap(pricesIn);
}
