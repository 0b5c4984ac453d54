import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { addDays, dayIn } from "@/lib/platform/time";
import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

const inDays = (count: number) => addDays(dayIn(new Date(), "Asia/Shanghai"), count);
const press = (scope: Locator | Page, name: string | RegExp) => scope.getByRole("button", { name }).first().click();
const yuanIn = async (element: Locator) => Number(/¥([\d,.]+)/.exec(await element.innerText())[1].replace(",", ""));
const overflowOf = (element: Locator) => element.evaluate((box) => box.scrollWidth - box.clientWidth);

test("a trip is planned, compared, refined by button and booked with one yes", async ({ page, chat }) => {
  test.slow();
  await chat.ask(`${inDays(7)}从上海去成都玩三天，两个人，预算12000元，想看熊猫`);
  const card = chat.card("行程 · 上海 → 成都");
  const total = () => yuanIn(card.getByText("合计").locator(".."));
  await expect(card).toContainText(/示例数据.*各位专家的投票.*不含餐饮.*安排时的假设/);
  await expect(card.getByRole("radio", { checked: true })).toHaveAccessibleName(/推荐/);
  await expect(card.getByRole("tab")).toHaveText([/第 1 天.*°/, /第 2 天.*°/, /第 3 天.*°/]);
  await chat.reply.getByText(/个步骤，已完成/).click();
  await expectAccessible(page);

  const comfortable = card.getByRole("radio", { name: /最舒适/ });
  await comfortable.check();
  const first = await yuanIn(comfortable.locator(".."));
  expect(await total()).toBe(first);
  await chat.turn(() => press(card, "再便宜点"));
  expect(await total()).toBeLessThan(first);

  await chat.turn(() => press(card, "多玩一天"));
  await expect(card.getByRole("tab")).toHaveCount(4);
  await card.getByRole("tab").nth(1).click();
  const night = await card.getByText(/^今晚住/).innerText();
  await chat.turn(() => press(card, "换一家酒店"));
  await card.getByRole("tab").nth(1).click();
  await expect(card.getByText(/^今晚住/)).not.toHaveText(night);
  await expect(card.getByRole("link", { name: /^在地图中查看/ }).first()).toHaveAttribute(
    "href",
    /amap.*coordinate=wgs84/,
  );

  const drop = card.getByRole("button", { name: /^去掉(?!.*熊猫)/ }).first();
  const dropped = (await drop.getAttribute("aria-label")).slice("去掉".length);
  await chat.turn(() => drop.click());
  await expect(card.getByRole("tab")).toHaveCount(4);
  for (const tab of await card.getByRole("tab").all()) {
    await tab.click();
    await expect(card.getByRole("tabpanel")).not.toContainText(dropped);
  }

  await press(card, "一键预订");
  const basket = page.getByRole("dialog");
  await expect(basket.getByRole("list", { name: "到景点购票" })).toContainText("熊猫");
  const lines = await basket.getByRole("list", { name: "一并保留" }).getByRole("listitem").count();
  const toHold = await yuanIn(basket.getByRole("status"));
  await expectAccessible(page);
  await chat.turn(() => press(basket, "保留 15 分钟"));
  const order = chat.card(/^订单 SV-/);
  expect(await yuanIn(order.getByRole("definition").first())).toBe(toHold);
  for (const [index, name] of ["林小雨", "赵一鸣"].entries()) {
    await order.getByLabel("姓名").nth(index).fill(name);
    await order.getByLabel("身份证或护照号码").nth(index).fill(`E1234567${index}`);
  }
  await press(order, "确认预订");
  await expect(order.getByRole("status")).toHaveText("示例已确认");

  await press(chat.replies.nth(-2), "一键预订");
  await expect(basket.getByRole("link", { name: /^已在订单 SV-/ })).toHaveCount(lines);
  await expect(basket.getByRole("button", { name: /保留/ })).toHaveCount(0);
  await press(basket, "关闭");
  await press(chat.replies.first(), "一键预订");
  await expect(basket.getByRole("link", { name: /已有同一天的其他安排/ })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, locale: "en-GB" });

  const wish = (day: number) =>
    `Plan a 3-day trip from Shanghai to Beijing on ${inDays(day)} for 2 people under ¥9,876`;

  /** Other guests buy every room that the trip's hotel has of its kind. */
  async function sellOutHotel(page: Page, others: Page["request"]) {
    const [{ id }] = (await (await page.request.get("/api/itineraries")).json()).itineraries;
    const { trip } = await (await page.request.get(`/api/itineraries/${id}`)).json();
    const { offer } = trip.days.flatMap(({ entries }) => entries).find(({ kind }) => kind === "hotel");
    for (let left = offer.available; left > 0; left -= 20) {
      const items = [{ offerId: offer.id, count: Math.min(left, 20) }];
      await expect(await others.post("/api/orders", { data: { items } })).toBeOK();
    }
  }

  test("a trip is refined, and what sells out is replaced in the chat and then held", async ({
    page,
    chat,
    request,
  }) => {
    await chat.ask(wish(9));
    const card = chat.card("Trip · Shanghai → Beijing");
    await expect(card.getByRole("radio").first()).toBeChecked();
    await expectAccessible(page);
    expect(await overflowOf(chat.log)).toBe(0);
    await chat.turn(() => press(card, "A day longer"));
    await press(card, "Save");
    await expect(card.getByRole("button", { name: "Saved" })).toBeVisible();
    await sellOutHotel(page, request);

    await press(card, "Book all");
    const basket = page.getByRole("dialog");
    await expect(basket.getByText("Sold out")).toHaveCount(1);
    const offered = await yuanIn(basket.getByText(/^The total becomes/));
    await expectAccessible(page);
    await chat.turn(() => press(basket, "Use the replacement"));
    expect(await yuanIn(card.getByText("Total", { exact: true }).locator(".."))).toBe(offered);
    await press(card, "Book all");
    await chat.turn(() => press(basket, "Hold for 15 minutes"));
    await expect(chat.card(/^Order SV-/).getByRole("status")).toHaveText("Not confirmed");
  });

  test("a trip is shared, exported, printed, and booked from the Trips page", async ({
    page,
    chat,
    browser,
    request,
  }) => {
    // This test has dates of its own: after a night train, a trip counts only the rooms that are free on every
    // night of the search.
    await chat.ask(wish(4));
    const card = chat.card("Trip · Shanghai → Beijing");
    await press(card, "Share");
    await press(page, "Save and make a link");
    const link = await page.getByLabel("Read-only link").inputValue();
    await page.keyboard.press("Escape");
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      card.getByRole("link", { name: "Calendar" }).click(),
    ]);
    expect(await readFile(await file.path(), "utf8")).toContain("SUMMARY:[SAMPLE");

    const friend = await (await browser.newContext()).newPage();
    expect(await (await friend.goto(link)).text()).not.toMatch(/9,876|987600/);
    await expect(friend.getByRole("heading", { name: /^Day \d/ })).toHaveCount(3);
    await expect(friend.getByRole("link", { name: /Open-Meteo/ })).toBeVisible();
    await expect(friend.getByRole("button").filter({ hasNotText: "Show on a map" })).toHaveText(["Print"]);
    await expectAccessible(friend);
    expect(await overflowOf(friend.locator("html"))).toBe(0);

    await page.evaluate(() => Object.assign(window, { print: () => document.body.setAttribute("data-printed", "") }));
    await card.getByRole("link", { name: "Print" }).click();
    await expect(page.locator("body")).toHaveAttribute("data-printed");
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("button")).toHaveCount(0);
    await expect(page.getByRole("main")).toContainText(/Sample data.*Day 1.*Day 2.*Day 3.*not a booking/);
    await page.emulateMedia({ media: "screen" });

    await press(page, "Shared");
    await press(page, "Stop sharing");
    await expect(page.getByLabel("Read-only link")).toHaveCount(0);
    expect((await friend.reload()).status()).toBe(404);
    await expect(friend.getByRole("heading")).toHaveText("This link no longer works");
    await friend.context().close();

    await sellOutHotel(page, request);
    await page.goto("/trips");
    await page.getByRole("region", { name: "Saved trips" }).getByRole("link").click();
    await press(page, "Book all");
    const before = page.url();
    await press(page, "Use the replacement");
    await expect(page).not.toHaveURL(before);
    await expect(page.getByRole("button", { name: "Saved" })).toBeVisible();
    await expectAccessible(page);
    await press(page, "Book all");
    await press(page, "Hold for 15 minutes");
    await expect(page.getByRole("group", { name: /^Order SV-/ }).getByRole("timer")).toBeVisible();

    await page.goBack();
    await press(page, "Remove");
    await press(page.getByRole("alertdialog"), "Delete");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Trips");
    await expect(page.getByRole("region", { name: "Saved trips" })).toHaveCount(0);
  });

  test("a trip shows what is the traveller's own, and is held without its hotel", async ({ page, chat }) => {
    await chat.ask(`Plan 3 days in Hangzhou from Shanghai on ${inDays(9)}, I've already booked my train back`);
    const card = chat.card("Trip · Shanghai → Hangzhou");
    await expect(card).toContainText("Yours to arrange, and not in the total: Hangzhou → Shanghai");
    await card.getByRole("tab").last().click();
    await expect(card.getByRole("listitem").filter({ hasText: "Yours to arrange" })).toContainText("Not in the total");
    await expectAccessible(page);

    await press(card, "Book all");
    const held = page.getByRole("list", { name: "Held together" }).getByRole("listitem");
    await expect(held.first()).toBeVisible();
    const all = await held.count();
    await page.getByRole("checkbox", { name: "Hotels" }).uncheck();
    await expect(held).toHaveCount(all - 1);
    await expectAccessible(page);
  });
});

test("a city's sights have a card of their own", async ({ page, chat }) => {
  await chat.ask("北京有什么景点");
  await expect(chat.card("景点").getByRole("listitem").first()).toContainText(/开放.*建议/);
  await expectAccessible(page);
});
