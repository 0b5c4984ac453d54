import { gzipSync } from "node:zlib";
import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

const EVERY_CARD = [
  "Trains from Beijing to Shanghai tomorrow",
  "Flights from Beijing to London tomorrow",
  "Weather in Harbin for the next 10 days",
  "Hotels in Chengdu tomorrow",
  "Concerts in Chengdu",
  "Rent a car in Sanya tomorrow",
  "Tours in Lijiang",
  "Travel insurance",
];

async function showEveryCard(chat) {
  for (const question of EVERY_CARD) {
    await chat.ask(question);
    await expect(chat.reply.getByRole("heading", { level: 3 }), question).toBeVisible();
  }
}

test("the language can be changed in the middle of a chat, and is remembered", async ({ page, chat }) => {
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await chat.ask("明天上海到苏州的高铁");
  await chat.composer.fill("还没写完");

  await page.getByRole("radio", { name: "English" }).check();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(chat.card("Trains")).toContainText("Sample data");
  await expect(chat.composer).toHaveValue("还没写完");

  await chat.open();
  await expect(page.getByRole("heading", { name: "Where to next?" })).toBeVisible();
});

test("the theme follows the system until one is chosen, which the server then draws", async ({ page }) => {
  const background = () => page.locator("body").evaluate((body) => getComputedStyle(body).backgroundColor);
  const light = await background();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await background()).not.toBe(light);

  await page.getByRole("radio", { name: "浅色" }).check();
  expect(await background()).toBe(light);
  expect(await (await page.reload()).text()).toMatch(/<html[^>]* data-theme="light"/);
});

test("the first load has under 320 KB of gzipped script", async ({ page, chat }) => {
  await chat.open();
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name)
      .filter((url) => url.includes(".js")),
  );
  const sizes = await Promise.all(
    scripts.map(async (url) => gzipSync(await (await page.request.get(url)).body()).length),
  );
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(320_000);
});

test("axe finds nothing serious, in light or dark", async ({ page, chat }) => {
  test.slow();
  await expectAccessible(page);
  await showEveryCard(chat);
  await chat.ask("去杭州的火车");
  await chat.reply.getByRole("button", { name: "查看过程" }).click();
  await chat.reply.locator("summary").first().click();
  await chat.steps.getByRole("button", { name: "目的地 杭州" }).click();
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, locale: "en-GB" });

  test("nothing scrolls sideways, and the threads are in a drawer", async ({ page, chat }) => {
    await showEveryCard(chat);
    await chat.ask("w".repeat(200));
    for (const box of [
      page.locator("html"),
      chat.log,
      ...(await chat.log.getByRole("group", { name: /^(?!Forecast)/ }).all()),
    ]) {
      expect(await box.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
    }

    await page.getByRole("link", { name: "New chat" }).tap();
    await page.getByRole("button", { name: "Open the list of chats" }).tap();
    const thread = page.getByRole("dialog").getByRole("link", { name: /^Trains from Beijing/ });
    await expect(thread).toBeVisible();
    await expectAccessible(page);
    await thread.tap();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(chat.replies).toHaveCount(EVERY_CARD.length + 1);
  });
});
