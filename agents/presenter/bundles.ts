// What the reply adds when a whole trip is booked: what the hold leaves out, or a way on when it failed.
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import type { Told } from "@/lib/conversation/coordinator/skill";
import { lastOf } from "../planner/basis";
import type { Situation } from "../situation/situation";
import { slotsOf } from "../situation/slots";
import { WORDING } from "../situation/wording/wording";

export function aboutBundles(graph: Graph, { registry, memory, locale }: Situation): Told[] {
  const words = WORDING[locale];
  const idsOf = (offers: OfferRef[] = []): string =>
    offers
      .map(({ id }) => id)
      .sort()
      .join(" ");
  return registry.skills.flatMap((skill) => {
    const basis = slotsOf(skill).basis;
    const { step: asked, bundles } = lastOf(skill, memory);
    return graph.steps().flatMap(({ skill: id, args, state }): Told[] => {
      const held = registry.skill(id).givesOrders && idsOf(args.offers as OfferRef[] | undefined);
      const bundle = held && bundles.find(({ offers }) => idsOf(offers) === held);
      if (!bundle) return [];
      if (state === "completed")
        return bundle.elsewhere.length > 0 ? [{ lines: [words.buyByLink(bundle.elsewhere)] }] : [];
      if (state !== "failed" || !asked || !basis) return [];
      const request = { skill: skill.id, args: { ...asked.args, [basis]: bundle.id } };
      return [{ lines: [words.nothingHeld], answers: [{ text: words.replaceSoldOut, request }] }];
    });
  });
}
