// The travellers of a hold while its form is filled in.
import type { Order, Traveller, TravellerInput } from "@/lib/travel/booking/order";

/** One traveller in the form: someone whom the server knows, if there is an id, or else what has been typed. */
export interface Slot {
  id?: string;
  name: string;
  document: string;
}

export const isTyped = ({ id }: Slot): boolean => id === undefined;

/** Someone who lacks a document that is needed is typed afresh, with their name filled in. */
export function slotFor(person: Traveller | undefined, needsDocument: boolean): Slot {
  const isComplete = person && (person.document || !needsDocument);
  return { id: isComplete ? person.id : undefined, name: person?.name ?? "", document: "" };
}

export function firstSlots({ travellers, needs }: Order): Slot[] {
  const length = Math.max(needs.travellers, travellers.length);
  return Array.from({ length }, (_, index) => slotFor(travellers[index], index < needs.documents));
}

/** The travellers to choose from: those on the order, and then the other saved ones. */
export function knownPeople({ travellers }: Order, saved: Traveller[]): Traveller[] {
  const isOnOrder = ({ id, name, document }: Traveller): boolean =>
    travellers.some((other) => other.id === id || (other.name === name && other.document === document));
  return [...travellers, ...saved.filter((person) => !isOnOrder(person))];
}

export function toInput({ id, name, document }: Slot): TravellerInput {
  return id ? { id } : { name, document };
}
