import assert from "node:assert/strict";
import sharp from "sharp";

/** sharp is a native library, which an install or a trace of files could leave out. */
export async function assertStoresPhoto(url, cookie) {
  const body = await sharp({ create: { width: 9, height: 6, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  const headers = { cookie, "content-type": "application/octet-stream" };
  const upload = await fetch(`${url}/api/admin/photos`, { method: "POST", headers, body });
  assert.equal(upload.status, 200);
  const photo = await fetch(`${url}/api/photos/${(await upload.json()).id}`);
  assert.equal((await sharp(await photo.arrayBuffer()).metadata()).format, "webp");
}
