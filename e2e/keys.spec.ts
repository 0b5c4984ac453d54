import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

test("a key is shown once, works, and stops working when it is revoked", async ({ page, request }) => {
  await page.getByRole("link", { name: "设置" }).click();
  await expect(page.getByText("还没有密钥。")).toBeVisible();
  await page.getByLabel("新密钥的名称").fill("桌面助手");
  await page.getByLabel("允许它占位").check();
  await page.getByRole("button", { name: "创建密钥" }).click();
  const secret = await page.getByLabel("请现在复制").inputValue();
  await expect(page.getByRole("main").getByRole("listitem")).toContainText("可查询和占位");
  await expectAccessible(page);

  const headers = { authorization: `Bearer ${secret}`, accept: "application/json, text/event-stream" };
  const ping = async () =>
    (await request.post("/mcp", { headers, data: { jsonrpc: "2.0", id: 1, method: "ping" } })).status();
  expect(await ping()).toBe(200);

  await page.reload();
  await expect(page.getByText("上次使用")).toBeVisible();
  expect(await page.content()).not.toContain(secret);
  await page.getByRole("button", { name: "撤销桌面助手" }).click();
  await page.getByRole("button", { name: "确认撤销" }).click();
  await expect(page.getByText("还没有密钥。")).toBeVisible();
  expect(await ping()).toBe(401);
});
