// The shop's own payment codes: pictures that a traveller scans with WeChat, Alipay or a bank's app.

import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { paymentCodes } from "@/db/schema/payments";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";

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
  if (!row) throw new AppError("not_found", { zh: "没有这个收款码", en: "There is no such payment code" });
  return { mediaType: row.mediaType, bytes: Buffer.from(row.base64, "base64") };
}

export async function addCode({ db, now }: BaseRuntime, actor: Actor, bytes: Buffer): Promise<void> {
  const [mediaType] = Object.entries(SIGNATURES).find(([, start]) => start.test(bytes.toString("hex", 0, 12))) ?? [];
  if (!mediaType)
    throw new AppError("invalid_request", {
      zh: "收款码须是 PNG、JPEG 或 WebP 图片",
      en: "A payment code must be a PNG, JPEG or WebP picture",
    });
  await db.transaction(async (tx) => {
    if ((await tx.$count(paymentCodes)) >= MAX_CODES)
      throw new AppError("conflict", {
        zh: `最多${MAX_CODES}个收款码，请先删除一个`,
        en: `There can be ${MAX_CODES} payment codes; remove one first`,
      });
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
