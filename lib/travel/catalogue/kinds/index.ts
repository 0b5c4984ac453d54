import type { z } from "zod";
import type { OfferKind } from "../offer";
import { flight, train } from "./journeys";
import type { Kind } from "./kind";
import { concert, tour } from "./outings";
import { car, hotel, insurance } from "./stays";

const kinds = { train, flight, concert, hotel, car, tour, insurance };

export const KINDS: { [Id in OfferKind]: Kind<Id> } = kinds;

export type DetailsOf<Id extends OfferKind> = z.infer<(typeof kinds)[Id]["details"]>;
