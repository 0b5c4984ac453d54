// What has been typed into a hold's form and not yet sent. Every card of one order shows the same, and the chat asks
// here before it passes on a yes, since the server would confirm the travellers that it has and not those on the card.
import { useSyncExternalStore } from "react";
import { z } from "zod";
import { dropDraft, keepDraft, readDraft } from "../drafts";

const HoldEdits = z.object({
  slots: z.array(z.object({ id: z.string().optional(), name: z.string(), document: z.string() })),
  contact: z.object({ phone: z.string().optional(), email: z.string().optional() }),
  saveTravellers: z.boolean(),
});
export type HoldEdits = z.infer<typeof HoldEdits>;

const edited = new Map<string, HoldEdits | undefined>();
const listeners = new Set<() => void>();

const keyOf = (orderId: string): string => `order:${orderId}`;

export function editsOf(orderId: string): HoldEdits | undefined {
  if (!edited.has(orderId)) edited.set(orderId, HoldEdits.safeParse(readDraft(keyOf(orderId))).data);
  return edited.get(orderId);
}

/** Stores a hold's edits, or forgets them when given undefined. Document numbers are kept in memory only. */
export function setEdits(orderId: string, edits: HoldEdits | undefined): void {
  edited.set(orderId, edits);
  if (edits) keepDraft(keyOf(orderId), { ...edits, slots: edits.slots.map((slot) => ({ ...slot, document: "" })) });
  else dropDraft(keyOf(orderId));
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useEdits(orderId: string): HoldEdits | undefined {
  return useSyncExternalStore(
    subscribe,
    () => editsOf(orderId),
    () => undefined,
  );
}

/** Does what the button on the hold's newest card does. False if no card shows its form. */
export function submitHold(orderId: string): boolean {
  const form = [...document.forms].findLast(({ dataset }) => dataset.hold === orderId);
  form?.scrollIntoView({ block: "nearest" });
  form?.requestSubmit();
  return form !== undefined;
}
