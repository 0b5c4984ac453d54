import { randomBytes } from "node:crypto";
import sharp from "sharp";
import { afterAll, beforeAll, expect, it } from "vitest";
import { GET } from "@/app/api/photos/[id]/route";
import { shareRuntime } from "@/lib/runtime";
import { openTestRuntime } from "@/test/runtime";
import { PHOTO_SIZES } from "./photo";
import { addPhoto, photosOf, readPhoto, setPhotos } from "./store";

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime();
  shareRuntime(runtime);
});
afterAll(() => runtime.close());

const plain = (width, height, background = "teal") => sharp({ create: { width, height, channels: 4, background } });
const stored = async (id, size) => sharp((await readPhoto(runtime.db, id, size)).bytes);
const add = async () => (await addPhoto(runtime, await plain(8, 8).png().toBuffer())).id;

it("turns a phone's photo upright, shrinks it, and drops where it was taken", async () => {
  const taken = plain(3200, 2400).withExif({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "30/1 15/1 0/1" } });
  const bytes = await taken.withMetadata({ orientation: 6 }).jpeg().toBuffer();
  expect((await sharp(bytes).metadata()).exif).toBeDefined();
  const photo = await addPhoto(runtime, bytes);
  expect(photo).toMatchObject({ width: 1200, height: 1600 });
  for (const [size, { side, format }] of Object.entries(PHOTO_SIZES)) {
    const found = await (await stored(photo.id, size)).metadata();
    expect([found.format, found.height, found.exif, found.orientation]).toEqual([format, side, undefined, undefined]);
  }
});

it("keeps transparency, which is white in a link preview, and enlarges nothing", async () => {
  const photo = await addPhoto(runtime, await plain(40, 20, "#0000").png().toBuffer());
  expect(photo).toMatchObject({ width: 40, height: 20 });
  expect((await (await stored(photo.id, "small")).stats()).isOpaque).toBe(false);
  expect([...(await (await stored(photo.id, "preview")).raw().toBuffer()).subarray(0, 3)]).toEqual([255, 255, 255]);
});

it("bounds the bytes even of noise", async () => {
  const noise = sharp(randomBytes(900 * 900 * 4), { raw: { width: 900, height: 900, channels: 4 } });
  const { id } = await addPhoto(runtime, await noise.png().toBuffer());
  for (const [size, { maxBytes }] of Object.entries(PHOTO_SIZES)) {
    expect((await readPhoto(runtime.db, id, size)).bytes.length).toBeLessThanOrEqual(maxBytes);
  }
});

it("names the cause of a refusal", async () => {
  const jpeg = await plain(400, 400).jpeg().toBuffer();
  const causes = [
    [Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic"), /HEIC/],
    [Buffer.from('<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>'), /SVG/],
    [Buffer.from("name,price"), /not a JPEG/],
    [Buffer.alloc(0), /not a JPEG/],
    [jpeg.subarray(0, jpeg.length - 300), /damaged/],
    [await plain(7200, 7200).png({ compressionLevel: 1 }).toBuffer(), /50 megapixels/],
  ];
  for (const [bytes, cause] of causes) await expect(addPhoto(runtime, bytes)).rejects.toThrow(cause);
});

it("orders and removes an owner's photos, and takes nobody else's", async () => {
  const { db } = runtime;
  const [a, b, c] = [await add(), await add(), await add()];
  const tour = { kind: "tour", code: "T1" };
  await setPhotos(db, tour, [a, b, c]);
  await setPhotos(db, tour, [c, a]);
  expect((await photosOf(db, tour)).map(({ id }) => id)).toEqual([c, a]);
  await expect(readPhoto(db, b, "large")).rejects.toThrow("no such photo");
  await expect(setPhotos(db, "logo", [a])).rejects.toThrow("Photo 1");
  await expect(setPhotos(db, tour, Array(13).fill(a))).rejects.toThrow("12 photos at most");
});

it("deletes an upload that was not saved within a day", async () => {
  const [saved, unsaved] = [await add(), await add()];
  await setPhotos(runtime.db, "logo", [saved]);
  const later = new Date(runtime.now().getTime() + 25 * 3600_000);
  await addPhoto({ ...runtime, now: () => later }, await plain(8, 8).gif().toBuffer());
  await expect(readPhoto(runtime.db, unsaved, "large")).rejects.toThrow();
  expect(await photosOf(runtime.db, "logo")).toHaveLength(1);
});

it("serves a photo to anyone, to be kept", async () => {
  const get = (id, query = "") => GET(new Request(`http://shop.test/${query}`), { params: Promise.resolve({ id }) });
  const id = await add();
  const { headers } = await get(id, "?size=preview&from=timeline");
  expect(headers.get("content-type")).toBe("image/jpeg");
  expect(headers.get("cache-control")).toMatch(/public, max-age=31536000.*immutable/);
  expect([(await get(id, "?size=huge")).status, (await get("nothing")).status]).toEqual([400, 404]);
});
