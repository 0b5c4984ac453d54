import { randomUUID } from "node:crypto";
import type { Route } from "@playwright/test";
import { expect, test } from "./fixtures";

test("threads are listed, reopened, renamed, searched and deleted", async ({ page, chat }) => {
  const list = page.getByRole("navigation", { name: "对话" });
  const threads = list.getByRole("link");
  await chat.ask("青岛明天的天气");
  await page.getByRole("link", { name: "新对话" }).click();
  await expect(chat.log).toHaveCount(0);
  await chat.ask("大连明天的天气");
  await expect(threads).toHaveText(["大连明天的天气", "青岛明天的天气"]);

  await threads.last().click();
  await expect(chat.card("天气 · 青岛")).toBeVisible();
  await chat.ask("后天呢");
  await page.goBack();
  await expect(chat.card("天气 · 大连")).toBeVisible();
  await page.goForward();
  await expect(chat.replies).toHaveCount(2);

  await threads.filter({ hasText: "青岛" }).hover();
  await list.getByRole("button", { name: "重命名“青岛明天的天气”" }).click();
  await list.getByLabel("对话名称").fill("看海");
  await page.keyboard.press("Enter");
  await expect(list.getByRole("link", { name: "看海" })).toBeFocused();

  await list.getByRole("searchbox").fill("青岛");
  await expect(threads).toHaveText(["看海"]);
  await list.getByRole("searchbox").fill("拉萨");
  await expect(list).toContainText("没有提到“拉萨”的对话");
  await list.getByRole("searchbox").clear();
  await expect(threads).toHaveCount(2);

  for (const answer of ["取消", "删除"]) {
    await threads.filter({ hasText: "看海" }).hover();
    await list.getByRole("button", { name: "删除“看海”" }).click();
    await page.getByRole("alertdialog").getByRole("button", { name: answer }).click();
  }
  await expect(threads).toHaveText(["大连明天的天气"]);
  await expect(page).toHaveURL("/");
  await expect(page.getByRole("heading", { name: "下一站，去哪里？" })).toBeVisible();
});

test("an unknown thread says so, and offers a new one", async ({ page, chat }) => {
  await chat.open(`/chat/${randomUUID()}`);
  await expect(page.getByRole("heading", { name: "找不到这个对话" })).toBeVisible();
  await page.getByRole("link", { name: "开始新对话" }).click();
  await expect(chat.composer).toBeVisible();
});

test("a long thread opens at its end, and earlier turns load quietly, with the reader kept in place", async ({
  page,
  chat,
}) => {
  const id = randomUUID();
  for (let day = 1; day <= 12; day++)
    await page.request.post("/api/chat", { data: { id, message: `${day}天后北京到上海的高铁` } });
  const earlier = page.getByRole("button", { name: "查看更早的消息" });
  await page.route(/before=/, (route) => route.abort(), { times: 1 });
  await chat.open(`/chat/${id}`);
  await expect(chat.replies).toHaveCount(10);
  await expect(chat.reply).toBeInViewport();

  await chat.log.evaluate((log) => log.scrollTo({ top: 0, behavior: "instant" }));
  await expect(chat.log.getByRole("alert")).toBeVisible();
  const oldest = chat.log.getByText("3天后北京到上海的高铁", { exact: true });
  const asked = new Promise<Route>((resolve) => page.route(/before=/, resolve));
  await earlier.press("Enter");
  await expect(chat.log.getByRole("alert")).toHaveCount(0);
  const { y } = await oldest.boundingBox();
  await (await asked).continue();
  await expect(chat.replies).toHaveCount(12);
  expect(Math.abs((await oldest.boundingBox()).y - y)).toBeLessThan(2);
  await expect(chat.log.locator("[aria-live=off] article")).toHaveCount(2);
  await expect(earlier).toHaveCount(0);
  await expect(chat.log).toBeFocused();

  await chat.ask("第二个几点到");
  await expect(chat.replies).toHaveCount(13);
});
