import assert from "node:assert/strict";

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
