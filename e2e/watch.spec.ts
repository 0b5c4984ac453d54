import { addDays, dayIn } from "@/lib/platform/time";
import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, locale: "en-GB" });

const inDays = (count: number) => addDays(dayIn(new Date(), "Asia/Shanghai"), count);

test("an alert is set in the chat, and stopped from its card or under Trips", async ({ page, chat }) => {
  await chat.ask(`Alert me when flights from Chengdu to Xiamen on ${inDays(9)} go under 100`);
  const card = chat.card("Alerts");
  await expect(card).toContainText(/Flights from Chengdu to Xiamen.*Waiting for a price of ¥100 or less.*Sample/);
  await expect(chat.reply).toContainText("only in this chat");
  expect(await card.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expectAccessible(page);
  await card.getByRole("button", { name: /^Stop watching/ }).click();
  await expect(card).toContainText("Stopped or ended");

  await chat.ask(`Remind me when train tickets for ${inDays(40)} go on sale`);
  await page.goto("/trips");
  const alerts = page.getByRole("region", { name: "Alerts" });
  await expect(alerts.getByRole("listitem")).toHaveText([/Waiting for sales to open on/]);
  await expectAccessible(page);
  await alerts.getByRole("button", { name: /^Stop watching/ }).click();
  await expect(page.getByText("No trips yet")).toBeVisible();
});

test("a mail's link does nothing until its button is pressed", async ({ page }) => {
  const posts: string[] = [];
  page.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  await page.goto("/stop-watching#token=cut.short", { waitUntil: "networkidle" });
  await expectAccessible(page);
  expect(posts).toEqual([]);
  await page.getByRole("button", { name: "Stop all my alerts" }).click();
  await expect(page.getByText("The link is incomplete")).toBeVisible();
});
