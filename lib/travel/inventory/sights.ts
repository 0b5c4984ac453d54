import type { Database } from "@/db/client";
import { sights } from "@/db/schema/sights";
import { idOf } from "../catalogue/product";
import { upsert } from "./save";

export type Sight = typeof sights.$inferSelect;

/** The same key gives the same id. */
export function sightId(source: Sight["source"], key: string): string {
  return idOf(source, "sight", key);
}

/** Adds sights, or updates them in place; what is paused stays paused. Their ids must differ. */
export function saveSights(db: Database, rows: Sight[]): Promise<void> {
  return upsert(db, sights, rows, ["onSale"]);
}
