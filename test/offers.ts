import type { OfferOf } from "@/lib/travel/catalogue/offer";

const stop = (name: string) => ({ name: `${name} East`, city: { id: name, name } });

export function trainOffer(changes: Partial<OfferOf<"train">> = {}): OfferOf<"train"> {
  return {
    id: `${changes.code}-${changes.seat}`,
    kind: "train",
    source: "operator",
    code: "G1",
    title: "Hangzhou to Ningbo",
    seat: "second",
    seatName: "Second class",
    price: { amount: 7100, currency: "CNY" },
    available: 12,
    start: "2027-05-01T09:00:00+08:00",
    end: "2027-05-01T10:00:00+08:00",
    details: { from: stop("Hangzhou"), to: stop("Ningbo"), minutes: 60 },
    ...changes,
  };
}
