import { createHash } from "node:crypto";
import { eq, inArray, ne } from "drizzle-orm";
import * as cities from "@/db/sample/cities";
import * as concerts from "@/db/sample/concerts";
import * as attractions from "@/db/sample/sights";
import * as stays from "@/db/sample/stays";
import * as tours from "@/db/sample/tours";
import { datasets, fares, products } from "@/db/schema/inventory";
import { sights } from "@/db/schema/sights";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { LONG } from "@/lib/platform/transactions";
import type { Draft } from "../catalogue/product";
import { saveProducts } from "../inventory/save";
import { saveSights } from "../inventory/sights";
import { saveSampleDocuments } from "../knowledge/store";
import { sampleDocuments } from "./documents";
import { sampleFlights } from "./flights";
import { sampleConcerts, sampleTours } from "./outings";
import { sampleSights } from "./sights";
import { sampleCars, sampleHotels, sampleInsurance } from "./stays";
import { sampleTrains } from "./trains";

/** Raise this when the code that makes the sample, its places or its search terms changes. A table's edit needs nothing. */
const REVISION = 8;
const NAME = "sample";

export function sampleDrafts(): Draft[] {
  return [sampleTrains, sampleFlights, sampleConcerts, sampleHotels, sampleCars, sampleTours, sampleInsurance].flatMap(
    (make): Draft[] => make(),
  );
}

/** Loads the sample, or brings it up to date in place. Orders and stock are left alone. */
export async function loadSample({ db, config, now }: BaseRuntime): Promise<void> {
  if (!config.SAMPLE_DATA) return;
  const documents = sampleDocuments();
  const tables = [cities, concerts, documents, attractions, stays, tours];
  const version = createHash("sha256")
    .update(JSON.stringify([REVISION, tables]))
    .digest("hex");
  await db.transaction(async (tx) => {
    // This locks the row, so a second process waits here and then finds nothing to do.
    const claimed = await tx
      .insert(datasets)
      .values({ name: NAME, version })
      .onConflictDoUpdate({ target: datasets.name, set: { version }, setWhere: ne(datasets.version, version) })
      .returning();
    if (claimed.length === 0) return;

    const isSample = eq(products.source, "sample");
    const sampleIds = tx.select({ id: products.id }).from(products).where(isSample);
    await tx.update(fares).set({ onSale: false }).where(inArray(fares.productId, sampleIds));
    await tx.update(products).set({ onSale: false }).where(isSample);
    await saveProducts(tx, "sample", sampleDrafts());
    await tx.delete(sights).where(eq(sights.source, "sample"));
    await saveSights(tx, sampleSights());
    await saveSampleDocuments(tx, documents, now());
  }, LONG);
}
