import { addDays, dayIn } from "@/lib/platform/time";
import { duffel, duffelRow } from "../test/providers/duffel";
import { kiwi, kiwiRow } from "../test/providers/keyless";
import { expectAccessible } from "./accessible";
import { expect, test as shared } from "./fixtures";
import { signInAsOperator } from "./operator";
import { startServer } from "./server";

const DAY = addDays(dayIn(new Date(), "UTC"), 30);
const onDay = (row) => JSON.parse(JSON.stringify(row).replaceAll("2027-01-09", DAY));

const test = shared.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const [flights, supplier] = await Promise.all([kiwi(), duffel()]);
      [flights.rows, supplier.rows] = [[onDay(kiwiRow())], [onDay(duffelRow())]];
      const server = await startServer({ ...flights.settings, ...supplier.settings });
      await use(server);
      await server.stop();
      for (const service of [flights, supplier]) service.stop();
    },
    { scope: "worker", timeout: 300_000 },
  ],
});

test("live flights are credited and linked, and a supplier's is requested, issued and canceled", async ({
  page,
  chat,
}) => {
  await signInAsOperator(page);
  await chat.open();
  await chat.ask(`${DAY} 伦敦到纽约的机票`);
  const card = chat.card(/机票/);
  await expect(card.getByRole("link", { name: /来自/ })).toHaveText(["来自 Kiwi.com", "来自 Duffel"]);
  await expect(card.locator('a[href="https://on.kiwi.com/0"]')).toBeVisible();
  await expect(chat.reply).toContainText("只在同一种货币内比较");

  await chat.ask("订第2个");
  const [{ id, reference }] = (await (await page.request.get("/api/orders")).json()).orders;
  const travellers = [{ name: "林小雨", document: "E12345678" }];
  await expect(await page.request.post(`/api/orders/${id}/confirm`, { data: { travellers } })).toBeOK();
  await page.goto(`/trips/${id}`);
  await expect(page.getByRole("group", { name: reference })).toContainText("尚未出票");

  await page.goto("/admin/orders", { waitUntil: "networkidle" });
  await page.getByRole("button", { name: reference }).click();
  const sheet = page.getByRole("dialog");
  await sheet.getByRole("button", { name: "核对价格" }).click();
  const details = { 名: "Xiaoyu", 姓: "Lin", 出生日期: "1990-02-03", 电话: "+86 13800000000" };
  for (const [label, value] of Object.entries(details)) await sheet.getByLabel(label, { exact: true }).fill(value);
  await sheet.getByLabel("性别").selectOption("f");
  await expectAccessible(page);
  await sheet.getByRole("button", { name: "以 £300.50 出票" }).click();
  await page.getByRole("alertdialog").getByRole("button", { name: "确认购买" }).click();
  await expect(sheet).toContainText("RZPNX8");

  await sheet.getByRole("button", { name: "取消订单" }).click();
  await expect(sheet).toContainText(/可退金额£250/);
  await sheet.getByRole("button", { name: "确认取消订单" }).click();
  await expect(sheet).toContainText("已取消");
});
