import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { addDays, dayIn } from "@/lib/platform/time";
import { expectAccessible } from "./accessible";
import { test as base, expect } from "./fixtures";
import { OPERATOR, SETUP_TOKEN } from "./operator";
import { ownServer } from "./server";

const PASSPORT = "E12345678";
const inDays = (count: number) => addDays(dayIn(new Date(), "Asia/Shanghai"), count);

/** Real rooms hide the sample's, so these tests have a server of their own. */
const test = base.extend({
  server: ownServer({ SETUP_TOKEN }),
});

const ordersOn = (page: Page) => page.getByRole("group", { name: /^(订单|Order) SV-/ });
const press = (scope: Locator | Page, name: string | RegExp) => scope.getByRole("button", { name }).first().click();
const sumOf = (order: Locator, label: string | RegExp) =>
  order.getByRole("term").filter({ hasText: label }).locator("+ dd");
const yuanIn = async (element: Locator) => Number(/¥([\d,.]+)/.exec(await element.innerText())[1].replace(",", ""));

test("a guest books sample seats from a search, changes and cancels them, and confirms more in a word", async ({
  page,
  chat,
}) => {
  test.slow();
  await chat.ask(`${inDays(5)} 北京到上海的高铁，两个人`);
  const fare = chat.card("火车").getByRole("listitem").getByRole("listitem").first();
  const price = await yuanIn(fare);
  await press(fare, /^预订/);
  await expect(page.getByRole("dialog").getByRole("status").first()).toHaveText("2");
  await expectAccessible(page);
  await chat.turn(() => press(page, "保留 15 分钟"));

  await page.reload();
  const order = ordersOn(page).first();
  await expect(order.getByRole("timer")).toHaveText(/1[345]:\d\d/);
  await expect(order).toContainText(/示例，非真实票据.*2 张.*成人.*× 2.*退改：/);
  expect(await yuanIn(order.getByRole("definition").first())).toBe(2 * price);
  for (const [index, [name, document]] of [
    ["林小雨", PASSPORT],
    ["赵一鸣", PASSPORT],
  ].entries()) {
    await order.getByLabel("姓名").nth(index).fill(name);
    await order.getByLabel("身份证或护照号码").nth(index).fill(document);
  }
  await order.getByLabel("保存为常用出行人").check();
  await press(order, "确认预订");
  await expect(order.getByRole("alert")).toContainText("出现了两次");
  await expectAccessible(page);
  await order.getByLabel("身份证或护照号码").last().fill("X7654321");
  await press(order, "确认预订");
  await expect(order.getByRole("status")).toHaveText("示例已确认");
  await expect(order).toContainText("林小雨 E*****678");
  expect(await page.content()).not.toContain(PASSPORT);

  await press(order, "改签");
  await order.getByLabel("日期").fill(inDays(6));
  await press(order, /一等座.*选择/);
  const changed = ordersOn(page).nth(1);
  expect(await yuanIn(sumOf(changed, "改签手续费"))).toBeCloseTo(2 * price * 0.05, 1);
  await expect(order.getByRole("status")).toHaveText("示例已确认");
  await press(changed, "确认改签");
  await expect(order.getByRole("status")).toHaveText("已改签");

  await page.reload();
  await expect(order.getByRole("status")).toHaveText("已改签");
  await page.getByRole("link", { name: "我的行程" }).click();
  await expect(page.getByRole("region", { name: "常用出行人" }).getByRole("listitem")).toHaveCount(2);
  await expectAccessible(page);
  await page
    .getByRole("region", { name: "即将出行" })
    .getByRole("link", { name: /一等座.*非真实票据/ })
    .click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("示例订单");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "加入日历" }).click(),
  ]);
  expect(await readFile(await download.path(), "utf8")).toMatch(/SUMMARY:\[示例/);

  await press(order, "退订…");
  const fee = await sumOf(order, "现在取消的手续费").innerText();
  await expectAccessible(page);
  await press(order, "确定取消");
  await expect(order).toContainText(`订单已取消，手续费 ${fee}。`);

  await chat.open();
  await chat.ask("上海的演唱会");
  await press(chat.reply, /^预订 #1/);
  await chat.turn(() => press(page, "保留 15 分钟"));
  await page.reload();
  await expect(order.getByRole("option", { selected: true })).toHaveText("林小雨 · E*****678");
  await chat.ask("确认");
  await expect(ordersOn(page).getByRole("status")).toHaveText(["示例已确认", "示例已确认"]);
});

test("whoever is on the card is booked, by chip or by word, and names outlast a reload", async ({ page, chat }) => {
  const order = ordersOn(page).last();
  const stored = () => page.evaluate(() => JSON.stringify(sessionStorage));
  async function hold(days: number) {
    await chat.ask(`${inDays(days)} 北京到上海的高铁`);
    await press(chat.reply, /^预订 #1/);
    await chat.turn(() => press(page, "保留 15 分钟"));
    await expect(chat.reply.getByRole("button", { name: "确认预订" })).toBeVisible();
  }
  async function type(name: string, document: string) {
    await order.getByLabel("姓名").fill(name);
    await order.getByLabel("身份证或护照号码").fill(document);
  }
  const someoneElse = () => order.getByRole("combobox").selectOption("");
  const chip = chat.reply.getByRole("list", { name: "建议" }).getByRole("button", { name: "确认", exact: true });

  await hold(5);
  await type("林小雨", PASSPORT);
  await order.getByLabel("保存为常用出行人").check();
  await chat.send("确认");
  await expect(order.getByRole("status")).toHaveText("示例已确认");

  await hold(6);
  await someoneElse();
  await type("赵一鸣", "X7654321");
  expect(await stored()).not.toContain("X7654321");
  await page.reload();
  await expect(order.getByLabel("姓名")).toHaveValue("赵一鸣");
  await chip.click();
  await expect(order.getByLabel("身份证或护照号码")).toBeFocused();
  await page.keyboard.type("X7654321");
  await chip.click();
  await expect(order.getByRole("status")).toHaveText("示例已确认");
  await expect(order).toContainText("赵一鸣");
  await expect(order).not.toContainText("林小雨");
  expect(await stored()).not.toContain("赵一鸣");

  await hold(7);
  await someoneElse();
  await type("钱多多", "G1122334");
  await chat.ask("不要了");
  await expect(order.getByRole("status")).toHaveText("已放弃");
  expect(await stored()).not.toContain("钱多多");
});

test("a plan asks for its days, and a hold that runs out can be booked again", async ({ page, chat }) => {
  await page.clock.install();
  await chat.ask("旅行保险");
  await press(chat.reply, /^预订 #1/);
  await press(page, "保留 15 分钟");
  await expect(page.getByLabel("保障开始")).toBeFocused();
  await page.getByLabel("保障开始").fill(inDays(20));
  await page.getByLabel("保障结束").fill(inDays(22));
  const total = await yuanIn(page.getByRole("dialog").getByRole("status").last());
  await chat.turn(() => press(page, "保留 15 分钟"));
  const order = ordersOn(page).first();
  await expect(order.getByRole("timer")).toBeVisible();
  await expect(order).toContainText("3 天");
  await expect(order).not.toContainText("有变动");
  expect(await yuanIn(order.getByRole("definition"))).toBe(total);

  // The server's clock cannot be moved from here, so the test fakes the answer that it would give once the hold
  // has run out.
  await page.route("**/api/orders/*", async (route) => {
    const held = await (await route.fetch()).json();
    await route.fulfill({ json: { ...held, status: "expired", expiresAt: undefined } });
  });
  await page.clock.fastForward("15:00");
  await expect(order.getByRole("status")).toHaveText("已过期");
  await page.unrouteAll({ behavior: "wait" });
  await chat.turn(() => press(order, "重新预订"));
  await press(ordersOn(page).last(), "放弃");
  await expect(ordersOn(page).last().getByRole("status")).toHaveText("已放弃");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, locale: "en-GB" });

  test("a family books with a child's age, cancels one adult, and changes to another train", async ({ page, chat }) => {
    test.slow();
    await chat.ask(`Trains from Beijing to Shanghai on ${inDays(5)} for 2 people`);
    await press(chat.reply, /^Book #1/);
    const form = page.getByRole("dialog");
    await press(form.getByRole("group", { name: "Children" }), "One more");
    await press(form, "Hold for 15 minutes");
    await expect(form.getByLabel("Age of child 1")).toBeFocused();
    await form.getByLabel("Age of child 1").selectOption("8");
    const total = await yuanIn(form.getByRole("status").last());
    await expectAccessible(page);
    await chat.turn(() => press(form, "Hold for 15 minutes"));

    const order = ordersOn(page).first();
    for (const [at, who] of ["1 · Adult", "2 · Adult", "3 · Child (8 years)"].entries()) {
      const fields = order.getByRole("group", { name: `Traveller ${who}` });
      await fields.getByLabel("Full name").fill(["Ann Lee", "Bo Lee", "Cy Lee"][at]);
      await fields.getByLabel("ID or passport number").fill(`E1000000${at}`);
    }
    expect(await yuanIn(sumOf(order, "Total"))).toBe(total);
    await press(order, "Confirm booking");

    await press(order, "Cancel…");
    await order.getByRole("radio", { name: "Part of it" }).check();
    await order.getByRole("checkbox", { name: "Ann Lee" }).check();
    await order.getByRole("checkbox", { name: "Bo Lee" }).check();
    await expect(order.getByRole("alert")).toContainText("must travel with an adult");
    await order.getByRole("checkbox", { name: "Ann Lee" }).uncheck();
    const fare = await yuanIn(sumOf(order, "Price of what is canceled"));
    const fee = await yuanIn(sumOf(order, "Fee to cancel now"));
    expect(fee).toBeCloseTo(fare * 0.05, 1);
    await expectAccessible(page);
    await press(order, "Yes, cancel these");
    await expect(order.getByRole("listitem")).toHaveText([/Ann Lee\s*¥/, /Bo Lee Canceled/, /Child.*Cy Lee\s*¥/]);
    expect(await yuanIn(sumOf(order, "Charged in all"))).toBeCloseTo(total - fare + fee, 2);

    const train = await order.getByRole("heading", { level: 4 }).innerText();
    await press(order, "Change…");
    await order.getByRole("radio", { name: "All trains" }).check();
    const other = order
      .getByRole("button", { name: /^G\d+ .*Choose/ })
      .filter({ hasNotText: train })
      .last();
    const [code, price] = [/G\d+/.exec(await other.textContent())[0], await yuanIn(other)];
    await expectAccessible(page);
    await other.click();
    const changed = ordersOn(page).nth(1);
    await expect(changed.getByRole("heading", { level: 4 })).toHaveText(code);
    expect(await yuanIn(sumOf(changed, "New price"))).toBe(price);
    expect(await yuanIn(sumOf(changed, "Earlier fees"))).toBe(fee);
    await press(changed, "Confirm the change");
    await expect(changed.getByRole("listitem")).toHaveText([/Adult Ann Lee/, /Child.*Cy Lee/]);
    await expect(order.getByRole("status")).toHaveText("Changed");
    expect(await chat.log.evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);
  });

  test("real rooms need an account, show a changed price, and print with how to pay", async ({
    page,
    chat,
    request,
  }) => {
    const password = "correct horse battery";
    const load = (price: number) =>
      request.post("/api/admin/import", {
        params: { name: "rooms.csv", options: JSON.stringify({ kind: "hotel" }) },
        data: Buffer.from(
          `name,city,room,price,stock\nLakeside Inn,Hangzhou,Double,${price},3\nLakeside Inn,Hangzhou,Suite,900,0`,
        ),
      });
    await expect(await request.post("/api/auth/setup", { data: { ...OPERATOR, token: SETUP_TOKEN } })).toBeOK();
    await expect(
      await request.patch("/api/admin/shop", {
        data: { name: "West Lake Travel", paymentInstructions: "Pay at our counter." },
      }),
    ).toBeOK();
    expect(await (await load(300)).text()).toContain('"loaded":2');

    await chat.ask(`Hotels in Hangzhou on ${inDays(9)}`);
    await expect(chat.reply.getByRole("button", { name: /^Book/ })).toHaveCount(1);
    await (await load(320)).text();
    await press(chat.reply, /^Book/);
    await press(page, "One more");
    await chat.turn(() => press(page, "Hold for 15 minutes"));
    const order = ordersOn(page);
    await expect(order).toContainText(/2 rooms.*¥320 × 2.*from ¥300 to ¥320.*Total¥640/);

    const thread = page.url();
    await order.getByRole("link", { name: "Create an account" }).click();
    await page.getByLabel("Email").fill("omar@example.com");
    await page.getByLabel("Password", { exact: true }).fill(password);
    await page.keyboard.press("Enter");
    await page.waitForURL(thread);
    await order.getByLabel("Full name").fill("Omar Haddad");
    await order.getByLabel("Phone").fill("+86 138 0013 8000");
    await page.keyboard.press("Enter");
    await expectAccessible(page);
    await expect(order.getByRole("status")).toHaveText("Not confirmed");
    await press(order, "Confirm booking");
    await expect(order).toContainText(/Pay at our counter.*\+86 138 0013 8000 · omar@example.com/);
    expect(await chat.log.evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);

    await order.getByRole("link", { name: "Print or add to calendar" }).click();
    await expect(page.getByRole("button", { name: "Print" })).toBeVisible();
    await page.emulateMedia({ media: "print" });
    await expect(page.getByRole("button")).toHaveCount(0);
    await expect(page.getByRole("main")).toContainText(
      /Booking confirmation\s*West Lake Travel.*Pay at our counter.*Omar Haddad/,
    );
    await expect(page.getByRole("main")).not.toContainText("Sample");

    await page.context().clearCookies();
    await page.reload();
    await expect(page.getByRole("heading", { name: "This order isn’t here" })).toBeVisible();
  });
});

test("signing out forgets what was typed", async ({ page, chat }) => {
  const data = { email: "mei@example.com", password: "correct horse battery" };
  await expect(await page.request.post("/api/auth/sign-up", { data })).toBeOK();
  await chat.open();
  await chat.composer.fill("还没写完");
  await press(page, /mei@example.com/);
  await Promise.all([page.waitForEvent("load"), press(page, "退出")]);
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("还没写完");
});
