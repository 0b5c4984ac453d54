// Duffel's flights, which are the one kind of live offer that can be booked here.
import { askForFlights, type FlightAsk, searchFares } from "../flights";
import type { Provider } from "../provider";
import { DUFFEL } from "./client";
import { requestOffers, toListing } from "./offers";

export const duffel: Provider<"flight", FlightAsk> = {
  ...DUFFEL,
  kind: "flight",
  setting: "DUFFEL_TOKEN",
  freshSeconds: 300,
  trial: { from: "London", to: "New York" },
  ask: askForFlights,

  search: (party, wire) =>
    searchFares(party, async (ask) => {
      const { offers, isCut } = await requestOffers(ask, wire);
      const notice = {
        zh: `只查看了 Duffel 上最便宜的${offers.length}个报价。`,
        en: `Only Duffel's ${offers.length} cheapest fares were read.`,
      };
      return { listings: offers.flatMap((offer) => toListing(offer, ask) ?? []), notice: isCut ? notice : undefined };
    }),
};
