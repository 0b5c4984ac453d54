// The travellers of a hold while its form is filled in.
import type { Order, Traveller, TravellerInput } from "@/lib/travel/booking/order";

/** With an id, someone whom the server knows. Without, what has been typed. */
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

/** Those on the order, and then the saved ones who are not. */
export function knownPeople({ travellers }: Order, saved: Traveller[]): Traveller[] {
  const isOnOrder = ({ id, name, document }: Traveller): boolean =>
    travellers.some((other) => other.id === id || (other.name === name && other.document === document));
  return [...travellers, ...saved.filter((person) => !isOnOrder(person))];
}

export function toInput({ id, name, document }: Slot): TravellerInput {
  return id ? { id } : { name, document };
}
