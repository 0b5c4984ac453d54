import { idOf } from "@/lib/conversation/chat/screen";
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import { itemsFrom } from "@/lib/conversation/coordinator/items";
import type { ReplyLines } from "@/lib/conversation/coordinator/step";
import { formatMoney } from "@/lib/platform/money";
import { warningsFor } from "../account/holds";
import { lastTripOf } from "../planner/revised-trip";
import type { Situation } from "../situation/situation";
import { slotsOf } from "../situation/slots";
import { WORDING } from "../situation/wording";

export function aboutTrips(graph: Graph, situation: Situation): ReplyLines[] {
  const { registry, locale } = situation;
  const idsOf = (offers: OfferRef[] = []): string =>
    offers
      .map(({ id }) => id)
      .sort()
      .join(" ");
  const held = itemsFrom(graph.results(), "book");
  const touched = graph.results().flatMap(({ items }) => items.map(idOf));
  const standing = {
    ...situation,
    screen: { ...situation.screen, orders: situation.screen.orders.filter(({ id }) => !touched.includes(id)) },
  };
  const ofTrips = registry.skills.flatMap((skill) => {
    const basis = slotsOf(skill).basis;
    const { step: asked, tripOutlines } = lastTripOf(skill, situation);
    return graph.steps().flatMap(({ skill: id, args, state }): ReplyLines[] => {
      const wanted = registry.skill(id).givesOrders && idsOf(args.offers as OfferRef[] | undefined);
      const tripOutline = wanted && tripOutlines.find(({ offers }) => idsOf(offers) === wanted);
      if (!tripOutline) return [];
      if (state === "completed") {
        const atGate =
          tripOutline.atGate.amount > 0 ? [WORDING.atGate(formatMoney(tripOutline.atGate, locale))[locale]] : [];
        return [
          {
            lines: [
              ...(tripOutline.elsewhere.length > 0 ? [WORDING.buyByLink(tripOutline.elsewhere)[locale]] : []),
              ...atGate,
            ],
          },
        ];
      }
      if (state !== "failed" || !asked || !basis) return [];
      const request = { skill: skill.id, args: { ...asked.args, [basis]: tripOutline.id } };
      return [{ lines: [WORDING.nothingHeld[locale]], answers: [{ text: WORDING.replaceSoldOut[locale], request }] }];
    });
  });
  return [{ lines: held.flatMap((order) => warningsFor(order, standing)) }, ...ofTrips];
}
