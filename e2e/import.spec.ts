import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { workbook } from "../test/workbook";
import { expectAccessible } from "./accessible";
import { expect, test as shared } from "./fixtures";
import { signInAsOperator } from "./operator";

// An import hides its kind's sample, which other tests search. A worker fixture of its own gets this file its own server.
const test = shared.extend<object, { ownServer: boolean }>({ ownServer: [true, { scope: "worker" }] });

const choose = (page: Page, name: string, content: string | Uint8Array) =>
  page
    .getByLabel("表格文件")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
const result = (page: Page) => page.getByRole("main").getByRole("status");
const start = (page: Page) => page.getByRole("button", { name: "开始导入" });

test.beforeEach(async ({ page }) => {
  await signInAsOperator(page);
  await page.goto("/admin/import", { waitUntil: "networkidle" });
});

test("an operator maps a workbook, mends what is missing, imports it and sells from it", async ({ page, chat }) => {
  const rows = [
    ["合作酒店"],
    ["酒店名称", "房型", "结算", "联系人"],
    ["<b>湖畔</b>小筑", "大床房", 468.5, "小王"],
    ["山居", "大床房", "面议", "小李"],
  ];
  await choose(page, "酒店.xlsx", workbook({ 杭州: rows }));
  await page.getByRole("button", { name: "按“酒店”读取" }).click();
  await expect(page.getByRole("radio", { name: "酒店" })).toBeChecked();
  await expect(page.getByRole("region", { name: "前几行" })).toContainText("<b>湖畔</b>小筑");
  await expect(page.getByText(/缺少必填列/)).toContainText(/城市.*价格.*库存/);
  await expect(start(page)).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole("combobox", { name: /结算/ }).selectOption({ label: "价格" });
  await page.getByRole("textbox", { name: "城市" }).fill("乌有乡");
  await page.getByRole("textbox", { name: "库存" }).fill("5");
  await start(page).click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("乌有乡：不认识这个地点");

  await page.getByRole("textbox", { name: "城市" }).fill("杭州");
  await start(page).click();
  await expect(result(page)).toContainText("没有导入任何内容");
  await expect(result(page)).toBeFocused();
  await expect(page.getByRole("region", { name: "错误" }).getByRole("row").last()).toHaveText(/^4结算面议不是/);
  await expectAccessible(page);

  await page.getByRole("checkbox", { name: "跳过有错的行" }).check();
  await page.getByRole("button", { name: "只检查，不保存" }).click();
  await expect(result(page)).toContainText("可导入 1 行，尚未保存");
  await start(page).click();
  await expect(result(page)).toContainText(/已导入 1 行.*新增 1 行，更新 0 行，跳过 1 行.*未读取的列：联系人/);

  const audit = await (await page.request.get("/api/admin/audit?action=inventory.import")).json();
  expect(audit.items).toMatchObject([
    { email: "operator@example.com", channel: "desk", details: { file: "酒店.xlsx" } },
  ]);
  await chat.open();
  await chat.ask("明天杭州的酒店");
  await expect(chat.reply).toContainText(/<b>湖畔<\/b>小筑.*468\.5/s);

  await page.goto("/admin/import", { waitUntil: "networkidle" });
  await choose(page, "酒店.xlsx", workbook({ 杭州: [rows[1], ["<b>湖畔</b>小筑酒店", "大床房", 488, "小王"]] }));
  await page.getByRole("button", { name: "按“酒店”读取" }).click();
  await expect(page.getByRole("checkbox", { name: "按上次的选择读取各列" })).toBeChecked();
  await page.getByRole("textbox", { name: "城市" }).fill("杭州");
  await page.getByRole("textbox", { name: "库存" }).fill("5");
  await start(page).click();
  await page.getByRole("radio", { name: "是同一个" }).check();
  await start(page).click();
  await expect(result(page)).toContainText(/新增 0 行，更新 1 行.*按上次的选择读取的列：结算/);
});

test("the template imports, and a file past Vercel's limit is packed or refused", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 740 });
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("下载模板").click()]);
  const template = await readFile(await download.path(), "utf8");
  const [header, row] = template.split("\r\n");
  const padded = `${row},${"长".repeat(1000)}\n`;
  const large = `${header},备注\n${Array.from({ length: 2000 }, (_, at) => padded.replace("G9001", `G${at}`)).join("")}`;
  expect(Buffer.byteLength(large)).toBeGreaterThan(4.5 * 2 ** 20);

  await choose(page, download.suggestedFilename(), template);
  await start(page).click();
  await expect(result(page)).toContainText("已导入 3 行");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  // The route refuses a body past the limit, so this passes only if the page packs the file.
  const unpacked = await page.request.post('/api/admin/import?name=large.csv&options={"kind":"train"}', {
    headers: { "content-type": "application/octet-stream" },
    data: large,
  });
  expect(unpacked.status()).toBe(413);
  await choose(page, "large.csv", large);
  await start(page).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(result(page)).toContainText("已导入 2,000 行", { timeout: 30_000 });

  await choose(page, "noise.xlsx", randomBytes(5 * 2 ** 20));
  await expect(page.getByRole("main").getByRole("alert")).toContainText("noise.xlsx 太大了");
  await expect(start(page)).toBeHidden();
});
