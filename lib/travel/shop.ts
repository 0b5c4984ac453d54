import { isNotNull } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { deadlines } from "@/db/schema/payments";
import { shop } from "@/db/schema/shop";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { userText } from "@/lib/platform/text/user-text";
import { DEFAULT_ZONE } from "@/lib/platform/time";
import { OpeningHours } from "./opening-hours";
import type { Photo } from "./photos/photo";
import { photosOf, setPhotos } from "./photos/store";

/** What the operator sets at the desk. */
export const Shop = z.object({
  /** The agency's name, on its pages and confirmations and in email. */
  name: userText(100, 0),
  /** A line about it. This and the details below are empty until they are given. */
  about: userText(200, 0),
  phone: userText(40, 0),
  email: z.email({ pattern: new RegExp(`^$|${z.regexes.email.source}`) }).max(254),
  wechat: userText(60, 0),
  address: userText(200, 0),
  colour: z.string().regex(/^(#[\da-f]{6})?$/i, "must be a colour such as #0f766e"),
  hours: OpeningHours,
  /** How to pay the shop itself, such as its bank details. Shown with a confirmed order. */
  paymentInstructions: userText(2000, 0),
  showSample: z.boolean(),
  /** An order on which nothing is paid lapses this long after it is confirmed. With 0, none does. */
  lapseHours: z.int().min(0).max(720),
});
export type Shop = z.infer<typeof Shop>;

const DEFAULTS: Shop = {
  name: "",
  about: "",
  phone: "",
  email: "",
  wechat: "",
  address: "",
  colour: "",
  hours: { zone: DEFAULT_ZONE, spans: [] },
  paymentInstructions: "",
  showSample: true,
  lapseHours: 0,
};

/** Naming the shop is what turns the app into its storefront. */
export function isSetUp({ name }: Pick<Shop, "name">): boolean {
  return name !== "";
}

export async function readShop(db: Database): Promise<Shop> {
  const [row] = await db.select().from(shop);
  return Shop.parse(row ?? DEFAULTS);
}

export type Branded = Shop & { logo?: Photo };

export async function readBranded(db: Database): Promise<Branded> {
  const [own, [logo]] = await Promise.all([readShop(db), photosOf(db, "logo")]);
  return { ...own, logo };
}

/** `logo` is the id of an uploaded photo, or null for none. */
export const ShopChanges = Shop.extend({ logo: z.guid().nullable() }).partial();
export type ShopChanges = z.infer<typeof ShopChanges>;

export async function updateShop(runtime: BaseRuntime, actor: Actor, { logo, ...changes }: ShopChanges): Promise<Shop> {
  return runtime.db.transaction(async (tx) => {
    await tx
      .insert(shop)
      .values({ ...DEFAULTS, ...changes })
      .onConflictDoUpdate({ target: shop.id, set: { id: 1, ...changes } });
    if (changes.lapseHours === 0)
      await tx.update(deadlines).set({ lapsesAt: null }).where(isNotNull(deadlines.lapsesAt));
    if (logo !== undefined) await setPhotos(tx, "logo", logo ? [logo] : []);
    const details = { ...changes, ...(logo !== undefined && { logo: logo !== null }) };
    await recordWrite(tx, runtime.now(), actor, { action: "shop.update", subject: "shop", details });
    return readShop(tx);
  });
}
