// The shop's own payment codes: pictures that a traveller scans with WeChat, Alipay or a bank's app.
import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { paymentCodes } from "@/db/schema/payments";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { deny } from "./refusals";

const MAX_CODES = 4;

/** The first bytes of each allowed format, in hexadecimal. SVG is not allowed, since it can hold a script. */
const SIGNATURES = {
  "image/png": /^89504e470d0a1a0a/,
  "image/jpeg": /^ffd8ff/,
  "image/webp": /^52494646.{8}57454250/,
};

export async function listCodes(db: Database): Promise<{ id: string; path: string }[]> {
  const rows = await db.select({ id: paymentCodes.id }).from(paymentCodes).orderBy(paymentCodes.position);
  return rows.map(({ id }) => ({ id, path: `/api/payment-codes/${id}` }));
}

export async function readCode(db: Database, id: string): Promise<{ mediaType: string; bytes: Buffer<ArrayBuffer> }> {
  const [row] = z.guid().safeParse(id).success
    ? await db.select().from(paymentCodes).where(eq(paymentCodes.id, id))
    : [];
  if (!row) throw deny.noCode();
  return { mediaType: row.mediaType, bytes: Buffer.from(row.base64, "base64") };
}

export async function addCode({ db, now }: BaseRuntime, actor: Actor, bytes: Buffer): Promise<void> {
  const [mediaType] = Object.entries(SIGNATURES).find(([, start]) => start.test(bytes.toString("hex", 0, 12))) ?? [];
  if (!mediaType) throw deny.notAPicture();
  await db.transaction(async (tx) => {
    if ((await tx.$count(paymentCodes)) >= MAX_CODES) throw deny.tooManyCodes(MAX_CODES);
    await tx.insert(paymentCodes).values({ mediaType, base64: bytes.toString("base64") });
    await recordWrite(tx, now(), actor, { action: "shop.add_code", subject: "shop" });
  });
}

export async function removeCode({ db, now }: BaseRuntime, actor: Actor, id: string): Promise<void> {
  await readCode(db, id);
  await db.transaction(async (tx) => {
    await tx.delete(paymentCodes).where(eq(paymentCodes.id, id));
    await recordWrite(tx, now(), actor, { action: "shop.remove_code", subject: "shop" });
  });
}
