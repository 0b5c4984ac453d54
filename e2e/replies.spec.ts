import { randomUUID } from "node:crypto";
import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

test.use({ viewport: { width: 390, height: 844 }, locale: "en-GB" });

test("a reply is light Markdown, with no HTML, image or foreign link", async ({ page, chat, server }) => {
  const text = [
    "**G1** is faster.",
    "A\\*B_C <b>Inn</b> is 3~5 km away, or 8~9 by road.",
    "3. Third",
    "1. First",
    "| Train | Leaves from | Arrives at | Takes | Second class | First class |",
    "| --- | --- | --- | --- | --- | --- |",
    "| G1 | Beijing South | Shanghai Hongqiao | 4 h 29 min | ¥662 | ¥1,060 |",
    `![pixel](/pixel.png) [Pay](/pay) ${server.url}/trips`,
  ].join("\n");
  const id = randomUUID();
  // Messages as release 0.1 stored them, with no brief.
  const messages = [
    { id: "q", role: "user", parts: [{ type: "text", text: "**Compare** them" }] },
    { id: "a", role: "assistant", parts: [{ type: "text", text }], metadata: { route: "model", modelCalls: 1 } },
  ];
  await page.route(`/api/threads/${id}?*`, (route) => route.fulfill({ json: { messages } }));
  await chat.open(`/chat/${id}`);

  await expect(chat.log.locator("strong")).toHaveText(["G1"]);
  expect(await chat.reply.getByText("is faster").innerText()).toBe(
    "G1 is faster.\nA*B_C <b>Inn</b> is 3~5 km away, or 8~9 by road.",
  );
  await expect(chat.reply.getByRole("listitem").first()).toHaveAttribute("value", "3");
  await expect(chat.reply.getByRole("link")).toHaveText([`${server.url}/trips`]);
  await expect(chat.reply.locator("img, b")).toHaveCount(0);
  await expect(page.getByRole("region", { name: "Your trip" })).toHaveCount(0);

  const overflowOf = (box) => box.evaluate((element) => element.scrollWidth - element.clientWidth);
  expect(await overflowOf(chat.reply.getByRole("group", { name: "Table" }))).toBeGreaterThan(0);
  expect(await overflowOf(chat.log)).toBe(0);
  await expectAccessible(page);
});
