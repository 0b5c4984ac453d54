// A photo is uploaded with no owner, and gets one when its form is saved.
import { and, asc, eq, inArray, isNull, lt, notInArray, or } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { photos } from "@/db/schema/photos";
import { AppError } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { encodePhoto } from "./encode";
import { MAX_PHOTOS, PHOTO_SIZES, type Photo, type PhotoSize } from "./photo";

/** A product goes by its kind and code, which all its departures and seasons share, and which an import keeps. */
export type PhotoOwner = "logo" | { kind: string; code: string };

const MAX_UNSAVED = 200;
const UNSAVED_MS = 24 * 3600 * 1000;
const SHOWN = { id: photos.id, width: photos.width, height: photos.height };

const keyOf = (owner: PhotoOwner): string => (owner === "logo" ? owner : `${owner.kind} ${owner.code}`);

/** Stores a picture. Unless `setPhotos` gives it an owner within a day, a later upload deletes it. */
export async function addPhoto({ db, now }: BaseRuntime, bytes: Uint8Array): Promise<Photo> {
  const isUnsaved = isNull(photos.owner);
  await db.delete(photos).where(and(isUnsaved, lt(photos.createdAt, new Date(now().getTime() - UNSAVED_MS))));
  if ((await db.$count(photos, isUnsaved)) >= MAX_UNSAVED) {
    throw new AppError("too_many", {
      zh: `已有 ${MAX_UNSAVED} 张照片上传后没有保存，请明天再试。`,
      en: `${MAX_UNSAVED} photos were uploaded and never saved. Try again tomorrow.`,
    });
  }
  const photo = { id: crypto.randomUUID(), ...(await encodePhoto(bytes)) };
  await db.insert(photos).values({ ...photo, createdAt: now() });
  return { id: photo.id, width: photo.width, height: photo.height };
}

/** Makes these the owner's photos, in this order, and deletes its others. Call it in a transaction. */
export async function setPhotos(tx: Database, owner: PhotoOwner, ids: string[], formerOwner = owner): Promise<void> {
  if (ids.length > MAX_PHOTOS) {
    throw new AppError("invalid_request", {
      zh: `最多 ${MAX_PHOTOS} 张照片。`,
      en: `There may be ${MAX_PHOTOS} photos at most.`,
    });
  }
  const isOwn = inArray(photos.owner, [keyOf(owner), keyOf(formerOwner)]);
  await tx.delete(photos).where(and(isOwn, notInArray(photos.id, ids)));
  for (const [position, id] of ids.entries()) {
    const kept = await tx
      .update(photos)
      .set({ owner: keyOf(owner), position })
      .where(and(eq(photos.id, id), or(isOwn, isNull(photos.owner))))
      .returning({ id: photos.id });
    if (kept.length > 0) continue;
    throw new AppError("conflict", {
      zh: `第 ${position + 1} 张照片已不存在，请移除后重新上传。`,
      en: `Photo ${position + 1} is no longer there. Remove it, and upload it again.`,
    });
  }
}

/** An owner's photos in order. The first is the cover. */
export async function photosOf(db: Database, owner: PhotoOwner): Promise<Photo[]> {
  return (await photosOfEach(db, [owner]))[0] ?? [];
}

/** The photos of each owner, in one statement. */
export async function photosOfEach(db: Database, owners: PhotoOwner[]): Promise<Photo[][]> {
  if (owners.length === 0) return [];
  const rows = await db
    .select({ owner: photos.owner, photo: SHOWN })
    .from(photos)
    .where(inArray(photos.owner, owners.map(keyOf)))
    .orderBy(asc(photos.position));
  return owners.map(keyOf).map((key) => rows.filter(({ owner }) => owner === key).map(({ photo }) => photo));
}

export async function readPhoto(
  db: Database,
  id: string,
  size: PhotoSize,
): Promise<{ mediaType: string; bytes: Uint8Array<ArrayBuffer> }> {
  const [row] = z.guid().safeParse(id).success
    ? await db.select({ bytes: photos[size] }).from(photos).where(eq(photos.id, id))
    : [];
  if (!row) throw new AppError("not_found", { zh: "没有这张照片。", en: "There is no such photo." });
  return { mediaType: `image/${PHOTO_SIZES[size].format}`, bytes: new Uint8Array(row.bytes) };
}
