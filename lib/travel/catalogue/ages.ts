import { z } from "zod";

export const MAX_CHILD_AGE = 17;

/** The ages of a party's children, or null where unsaid. */
export const Children = z.array(z.int().min(0).max(MAX_CHILD_AGE).nullable()).max(20);

export function isSameChildren(a: (number | null)[] = [], b: (number | null)[] = []): boolean {
  return String(a.toSorted()) === String(b.toSorted()) && a.length === b.length;
}

export const Ages = z.object({
  childFrom: z.int().min(0).describe("Anyone younger is an infant"),
  adultFrom: z.int().min(1),
});
export type Ages = z.infer<typeof Ages>;

/** The ages for a product that sets none. */
export const DEFAULT_AGES: Ages = { childFrom: 2, adultFrom: 12 };
/** China Railway's ages. */
export const RAIL_AGES: Ages = { childFrom: 6, adultFrom: 14 };
