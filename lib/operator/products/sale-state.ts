import { eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { fares, products } from "@/db/schema/inventory";
import type { Actor } from "@/lib/identity/audit/record";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { SaleState } from "../desk/products";
import { changeProducts } from "./stored";
import { removeOthers } from "./write";

export const StateEdit = z.strictObject({ state: z.enum(["on_sale", "paused", "retired"]) });

const ACTIONS: Record<SaleState, string> = {
  on_sale: "product.resume",
  paused: "product.pause",
  retired: "product.retire",
};

/** Pauses, retires or brings back all of a product's dates. Its orders and holds stand. */
export function setSaleState(runtime: BaseRuntime, actor: Actor, id: string, state: SaleState): Promise<void> {
  return changeProducts(runtime, actor, [id], async ({ tx, read, logOf }) => {
    const { all, live, paused, lead, state: old } = await read(id);
    if (state === old && paused.length === 0) return;
    const dates = [...live, ...paused];
    const ids = (dates.length > 0 ? dates : [lead]).map((schedule) => schedule.id);
    // Paused dates that others have replaced must not come back with the rest.
    await removeOthers(
      tx,
      all.filter((one) => !one.withdrawn && !ids.includes(one.id)),
      [],
    );
    // With no dates left, the last removed schedule records the state. Its fares go off sale, so that it sells nothing.
    if (dates.length === 0) await tx.update(fares).set({ onSale: false }).where(eq(fares.productId, lead.id));
    const isEmpty = dates.length === 0 && state === "on_sale";
    const withdrawn = state === "retired" ? state : isEmpty ? "removed" : null;
    await tx
      .update(products)
      .set({ onSale: state === "on_sale" && !isEmpty, withdrawn })
      .where(inArray(products.id, ids));
    await logOf(lead)(old === "retired" ? "product.restore" : ACTIONS[state]);
  });
}
