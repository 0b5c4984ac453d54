import { expect, type Locator, type Page } from "@playwright/test";
import { addDays, dayIn } from "@/lib/platform/time";
import { stripe } from "../test/gateways";
import { expectAccessible } from "./accessible";
import { chatOn } from "./chat-page";
import { importTours, testWithDesk } from "./operator";
import { START_MS, startServer } from "./server";

const DAY = addDays(dayIn(new Date(), "Asia/Shanghai"), 30);
const TOURS = `线路编号,线路名称,出发地,目的地,天数,出团日期,成人价,儿童价,定金,余位
YN01,丽江古城五日游,上海,丽江,5天4晚,${DAY},3280,1980,500,20`;
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const test = testWithDesk.extend({
  gateway: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const gateway = await stripe();
      await use(gateway);
      gateway.stop();
    },
    { scope: "worker" },
  ],
  server: [
    async ({ gateway }, use) => {
      const server = await startServer({ ...gateway.settings, SAMPLE_DATA: "off" });
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: START_MS },
  ],
  baseURL: ({ server }, use) => use(server.url),
});

const press = (scope: Locator | Page, name: string | RegExp) => scope.getByRole("button", { name }).first().click();

test("a family pays a deposit by card and the rest by the shop's code, cancels one place, and is refunded", async ({
  page,
  desk,
  gateway,
}) => {
  await importTours(desk, TOURS);
  await desk.goto("/admin/settings", { waitUntil: "networkidle" });
  await desk
    .getByLabel("添加收款码图片")
    .setInputFiles({ name: "code.png", mimeType: "image/png", buffer: Buffer.from(PIXEL, "base64") });
  await expect(desk.getByRole("img", { name: "收款码 1" })).toBeVisible();
  await desk.getByLabel("付款时限").fill("24");
  await press(desk, "设定时限");
  await expect(desk.getByText("时限已更新")).toBeVisible();

  const account = { email: "lin@example.com", password: "a long password" };
  await expect(await page.request.post("/api/auth/sign-up", { data: account })).toBeOK();
  const chat = chatOn(page);
  await chat.open();
  await chat.ask(`${DAY} 丽江的旅游团，两个大人一个8岁小孩`);
  await chat.ask("订第1个");
  const order = page.getByRole("group", { name: /^订单 SV-/ }).first();
  for (const [at, name] of ["林小雨", "赵一鸣", "赵小满"].entries()) {
    await order.getByLabel("姓名").nth(at).fill(name);
  }
  await press(order, "确认预订");
  await expect(order).toContainText(/¥8,540.*现在应付¥1,500.*逾期订单将失效/);
  await expectAccessible(page);

  await test.step("going to the gateway and back pays nothing", async () => {
    await press(order, "银行卡支付 ¥1,500");
    await page.waitForURL(`${gateway.url}/**`);
    await page.goto(gateway.sessions[0].success_url);
    await expect(order).toContainText(/待付款.*尚未收到 ¥1,500/);
  });

  await test.step("the deposit counts, though no notice comes", async () => {
    await press(order, "银行卡支付 ¥1,500");
    await page.getByRole("link", { name: "Pay 150000 cny" }).click();
    await expect(order).toContainText(/已付定金.*待付¥7,040/, { timeout: 30_000 });
    expect(gateway.sessions).toHaveLength(1);
  });

  const sheet = desk.getByRole("dialog");
  await test.step("the desk confirms the rest", async () => {
    await press(order, "扫码或转账给商家");
    await expect(order.getByRole("img", { name: "商家收款码 1" })).toHaveJSProperty("naturalWidth", 1);
    await press(order, "我已付款");
    await order.getByLabel("备注").fill("微信，林小雨");
    await press(order, "告知商家");
    await expect(order).toContainText("商家正在核对");

    await desk.goto("/admin/orders", { waitUntil: "networkidle" });
    await press(desk.getByRole("region", { name: "1 笔付款待核对" }), /¥7,040.*微信，林小雨/);
    await expect(sheet.getByLabel("实收金额")).toHaveValue("7040");
    await expectAccessible(desk);
    await press(sheet, "确认收款");
    await expect(sheet.getByText("已付款", { exact: true })).toBeVisible();
  });

  await page.reload();
  await press(order, "退订…");
  await order.getByRole("radio", { name: /部分/ }).check();
  await order.getByRole("checkbox", { name: "赵小满" }).check();
  await press(order, /^确定/);
  await expect(order).toContainText(/待退款.*应退还给你¥1,980/);

  await desk.reload({ waitUntil: "networkidle" });
  await press(desk, /^SV-/);
  await press(sheet, "退款 ¥1,980");
  await expect(sheet.getByRole("alert")).toContainText(/¥1,500 将原路退回.*¥480 由你自行退还/);
  expect(gateway.refunds).toEqual([]);
  await press(sheet, "批准退款 ¥1,980");
  await expect(sheet.getByText("退款已退回")).toHaveCount(2);
  expect(gateway.refunds).toMatchObject([{ amount: 150_000 }]);
  await page.reload();
  await expect(order).toContainText(/已付¥8,540.*已退¥1,980/);

  await desk.goto("/admin/settings", { waitUntil: "networkidle" });
  await press(desk, /^删除收款码/);
  await press(desk.getByRole("alertdialog"), "确认删除");
  await expect(desk.locator("img[alt='收款码 1']")).toHaveCount(0);
});
