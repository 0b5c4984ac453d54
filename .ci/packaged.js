// Checks of the parts that a packaged or traced build could leave out.
import assert from "node:assert/strict";
import sharp from "sharp";

/** The page of cards is built apart from Next and read from disk, so a package or a function could lack it. */
export async function assertServesCards(url) {
  const params = { uri: "ui://smartvoyage/cards.html" };
  const reply = await fetch(`${url}/mcp`, {
    method: "POST",
    headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "resources/read", params }),
  });
  const { result, error } = await reply.json();
  assert.ok(result?.contents[0].text.startsWith("<!doctype html>"), error?.message);
}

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
