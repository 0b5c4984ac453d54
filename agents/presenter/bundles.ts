import { idOf } from "@/lib/conversation/chat/screen";
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import type { Told } from "@/lib/conversation/coordinator/skill";
import { formatMoney } from "@/lib/platform/money";
import type { Order } from "@/lib/travel/booking/order";
import { warningsFor } from "../account/holds";
import { lastOf } from "../planner/basis";
import type { Situation } from "../situation/situation";
import { slotsOf } from "../situation/slots";
import { WORDING } from "../situation/wording/wording";

export function aboutBundles(graph: Graph, situation: Situation): Told[] {
  const { registry, locale } = situation;
  const words = WORDING[locale];
  const idsOf = (offers: OfferRef[] = []): string =>
    offers
      .map(({ id }) => id)
      .sort()
      .join(" ");
  const held = graph.results().flatMap(({ skill, items }) => (skill === "book" ? (items as Order[]) : []));
  const touched = graph.results().flatMap(({ items }) => items.map(idOf));
  const standing = {
    ...situation,
    screen: { ...situation.screen, orders: situation.screen.orders.filter(({ id }) => !touched.includes(id)) },
  };
  const ofTrips = registry.skills.flatMap((skill) => {
    const basis = slotsOf(skill).basis;
    const { step: asked, bundles } = lastOf(skill, situation);
    return graph.steps().flatMap(({ skill: id, args, state }): Told[] => {
      const wanted = registry.skill(id).givesOrders && idsOf(args.offers as OfferRef[] | undefined);
      const bundle = wanted && bundles.find(({ offers }) => idsOf(offers) === wanted);
      if (!bundle) return [];
      if (state === "completed") {
        const atGate = bundle.atGate.amount > 0 ? [words.atGate(formatMoney(bundle.atGate, locale))] : [];
        return [{ lines: [...(bundle.elsewhere.length > 0 ? [words.buyByLink(bundle.elsewhere)] : []), ...atGate] }];
      }
      if (state !== "failed" || !asked || !basis) return [];
      const request = { skill: skill.id, args: { ...asked.args, [basis]: bundle.id } };
      return [{ lines: [words.nothingHeld], answers: [{ text: words.replaceSoldOut, request }] }];
    });
  });
  return [{ lines: held.flatMap((order) => warningsFor(order, standing)) }, ...ofTrips];
}
