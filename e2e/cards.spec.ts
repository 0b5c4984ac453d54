import en from "../app/i18n/messages/en.json" with { type: "json" };
import zh from "../app/i18n/messages/zh.json" with { type: "json" };
import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

test("a timetable sorts and filters, and its rows keep their numbers", async ({ chat }) => {
  await chat.ask("后天北京到上海的火车");
  const card = chat.card("火车");
  const rows = card.getByRole("listitem").filter({ has: chat.log.page().getByRole("heading") });
  const departures = () =>
    rows
      .locator("time")
      .evaluateAll((times) => times.filter((_, index) => index % 2 === 0).map((time) => time.textContent));

  await expect(rows).toHaveCount(3);
  await card.getByRole("button", { name: /显示全部/ }).click();
  const unsorted = await rows.allTextContents();
  await expect(card.getByRole("button", { name: /^选择第/ })).toHaveText(unsorted.map((_, index) => `${index + 1}`));

  await card.getByRole("radio", { name: "最便宜" }).check();
  const sorted = await rows.allTextContents();
  const lowestFares = sorted.map((row) =>
    Math.min(...row.match(/(?<=¥)[\d,.]+/g).map((fare) => Number(fare.replace(",", "")))),
  );
  expect(lowestFares).toEqual(lowestFares.toSorted((a, b) => a - b));
  expect(sorted).not.toEqual(unsorted);
  expect(sorted.toSorted()).toEqual(unsorted.toSorted());

  await card.getByRole("radio", { name: "最早" }).check();
  const all = await departures();
  expect(all).toEqual(all.toSorted());

  await card.getByLabel("出发时段").selectOption("morning");
  expect(await departures()).toEqual(all.filter((time) => time < "12:00"));

  await card.getByLabel("席别或舱位").selectOption({ label: "一等座" });
  await expect(rows.first().getByRole("listitem")).toHaveText([/一等座/]);
});

test("a forecast charts each day, and opens the one that is chosen", async ({ chat }) => {
  await chat.ask("厦门未来5天的天气");
  const card = chat.card("天气 · 厦门");
  await expect(card.getByRole("button")).toHaveCount(5);
  await expect(card.locator("svg text")).toHaveCount(10);

  await card.getByRole("button", { name: /小雨/ }).last().click();
  await expect(card.getByRole("definition").first()).toHaveText("80%");
  await card
    .getByRole("button", { name: /概率 10%/ })
    .last()
    .click();
  await expect(card.getByRole("definition").first()).toHaveText("10%");
});

test("every card of sample data has one label, and names no setting", async ({ chat }) => {
  const searches = ["明天北京到上海的高铁", "明天北京到成都的机票", "明天成都的酒店", "明天三亚租车", "丽江的旅游团"];
  for (const question of [...searches, "上海的演唱会", "旅行保险", "成都有什么景点", "下周五从上海去成都玩三天"]) {
    await chat.ask(question);
    await expect(chat.reply.getByRole("group").getByText("示例数据", { exact: true }), question).toHaveCount(1);
    await expect(chat.reply, question).not.toContainText(/[A-Z]_[A-Z]/);
  }
});

test("a tour folds its terms away, and a tap on a departure books that day", async ({ page, chat }) => {
  await chat.ask("丽江的旅游团");
  await expect(chat.reply.getByText(/^退改：/).first()).toBeHidden();
  await chat.reply
    .getByText(/与须知$/)
    .first()
    .click();
  await expect(chat.reply.getByText(/^退改：/).first()).toBeVisible();
  await expectAccessible(page);

  const departure = chat.reply.getByRole("list", { name: /^团期/ }).getByRole("button").nth(2);
  const [day] = /\d+月\d+日/.exec(await departure.innerText());
  await departure.click();
  await chat.turn(() => page.getByRole("button", { name: "保留 15 分钟" }).click());
  await expect(chat.card(/^订单/)).toContainText(new RegExp(`年${day}`));
});

test("a hotel and a sight can be called", async ({ chat }) => {
  for (const question of ["明天成都的酒店", "成都有什么景点"]) {
    await chat.ask(question);
    await expect(chat.reply.getByRole("link", { name: /\d{4}$/ }).first()).toHaveAttribute("href", /^tel:\+?\d+$/);
  }
});

for (const [locale, { welcome }] of Object.entries({ zh, en })) {
  test.describe(() => {
    test.use({ locale });

    test(`every example on the welcome page finds something (${locale})`, async ({ page, chat }) => {
      for (const { text } of Object.values(welcome.examples)) {
        await chat.turn(() => page.getByRole("main").getByRole("button", { name: text }).click());
        await expect(chat.reply.getByRole("heading", { level: 3 }).first(), text).toBeVisible();
        await expect(chat.reply, text).toContainText(/由规则理解|Understood by rules/);
        await page.getByRole("link", { name: /新对话|New chat/ }).click();
        await expect(chat.log).toHaveCount(0);
      }
    });
  });
}
