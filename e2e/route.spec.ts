import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

test.use({ viewport: { width: 390, height: 844 } });

test("a journey with a change fits a phone, and its Book button holds every leg", async ({ chat, page }) => {
  await chat.ask("后天苏州去东京怎么走");
  const card = chat.card("走法 · 苏州 → 东京");
  await expect(card.getByRole("heading", { name: /^门到门约/ }).first()).toBeVisible();
  await expect(card).toContainText(/比第1个[贵省]¥/);
  await expect(card).toContainText("时间是估算的");
  await expect(card.getByRole("button", { name: /^只坐/ })).toHaveText(["只坐飞机"]);
  await expect(card.getByText("示例数据", { exact: true })).toHaveCount(1);
  expect(await card.evaluate((element) => element.scrollWidth <= element.clientWidth)).toBe(true);
  await expectAccessible(page);

  const book = card.getByRole("button", { name: /^预订 #1 / });
  const codes = (await book.getAttribute("aria-label")).match(/[A-Z]{1,2}\d{3,4}/g);
  expect(codes.length).toBeGreaterThan(1);
  await book.click();
  await chat.turn(() => page.getByRole("dialog").locator("button[type=submit]").click());
  for (const code of codes) await expect(chat.reply).toContainText(code);
  await expect(chat.reply).toContainText(/SV-\w{6}/);
});

test("a card of journeys searches again for one mode", async ({ chat }) => {
  await chat.ask("后天北京去上海，火车还是飞机");
  await chat.turn(() => chat.card(/^走法/).getByRole("button", { name: "只坐火车" }).click());
  await expect(chat.card(/^走法/)).toContainText("二等座");
  await expect(chat.card(/^走法/)).not.toContainText("经济舱");
});
