import { expect, test } from "./fixtures";

test("Enter does not send while an input method is composing", async ({ page, chat }) => {
  const input = await page.context().newCDPSession(page);
  await chat.composer.focus();
  await input.send("Input.imeSetComposition", { text: "hangzhou", selectionStart: 8, selectionEnd: 8 });
  await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
  await input.send("Input.insertText", { text: "杭州天气" });
  // Safari sends this key event after the composition has ended.
  await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await expect(chat.composer).toHaveValue("杭州天气");
  await expect(chat.log).toHaveCount(0);

  await chat.turn(() => page.keyboard.press("Enter"));
  await expect(chat.card("天气 · 杭州")).toBeVisible();
  await expect(chat.composer).toHaveValue("");
});

test("Shift+Enter starts a new line, and the field grows", async ({ chat }) => {
  const height = async () => (await chat.composer.boundingBox()).height;
  const oneLine = await height();
  await chat.composer.fill("第一行");
  await chat.composer.press("Shift+Enter");
  await expect(chat.composer).toHaveValue("第一行\n");
  expect(await height()).toBeGreaterThan(oneLine);
});

test("the limit is stated when near, and a longer message is kept but not sent", async ({ page, chat }) => {
  await chat.composer.fill("长".repeat(1900));
  await expect(chat.composer).toHaveAccessibleDescription("已输入 1,900 字，最多 2,000 字");

  await chat.send("长".repeat(2005));
  await expect(chat.composer).toHaveAccessibleDescription(/超出 5 字/);
  await expect(page.getByRole("button", { name: "发送" })).toBeDisabled();
  await expect(chat.composer).toHaveValue("长".repeat(2005));
});

test("markup in a message stays text", async ({ chat }) => {
  const text = "<b>你好</b> **https://example.com**";
  await chat.ask(text);
  await expect(chat.log.getByText(text, { exact: true })).toBeVisible();
  await expect(chat.log.locator("b, strong, a")).toHaveCount(0);
});

test("a double click on Send does not stop the reply", async ({ page, chat }) => {
  await chat.composer.fill("明天北京到上海的高铁");
  await chat.turn(() => page.getByRole("button", { name: "发送" }).dblclick({ delay: 20 }));
  await expect(chat.card("火车")).toBeVisible();
  await expect(chat.log).not.toContainText("已停止");
});

test("a draft outlasts a reload, stays with its chat, and keeps no document number", async ({ page, chat }) => {
  await chat.composer.fill("杭州明天的天气");
  await page.reload();
  await expect(chat.composer).toHaveValue("杭州明天的天气");
  await chat.turn(() => chat.composer.press("Enter"));

  await chat.composer.fill("护照 E12345678 能用吗");
  await page.getByRole("link", { name: "新对话" }).click();
  await expect(chat.log).toHaveCount(0);
  await expect(chat.composer).toHaveValue("");
  await page.goBack();
  await page.reload();
  await expect(chat.composer).toHaveValue("护照 E*****678 能用吗");
});
