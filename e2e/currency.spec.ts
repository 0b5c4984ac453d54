import { addDays, dayIn } from "@/lib/platform/time";
import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

test.use({ viewport: { width: 390, height: 844 }, locale: "en-GB" });

test("a card that is on the page already gains its prices in dollars, and keeps them", async ({ page, chat }) => {
  await chat.ask(`trains from Beijing to Shanghai on ${addDays(dayIn(new Date(), "UTC"), 9)}`);
  const card = chat.replies.first().getByRole("group", { name: /Beijing → Shanghai/ });
  await expect(card).toContainText("¥");
  await expect(card).not.toContainText("≈");
  await chat.ask("show prices in dollars");
  await expect(card).toContainText(/¥[\d,.]+≈ \$\d+.*at the reference rate of .*charged in CNY/);
  await expectAccessible(page);
  expect(await chat.log.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await page.reload();
  await expect(card).toContainText(/≈ \$\d+/);
});
