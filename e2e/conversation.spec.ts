import { json } from "../test/stand-in";
import { expect, test } from "./fixtures";

test("a look-up shows its plan and cards, and survives a reload", async ({ page, chat }) => {
  let loads = 0;
  page.on("load", () => loads++);
  await chat.ask("明天北京到上海的高铁，再看看上海的天气");

  await expect(chat.steps).toHaveText([/火车.*已完成.*出发地 北京.*目的地 上海/, /天气.*已完成.*城市 上海/]);
  await expect(chat.card("火车 · 北京 → 上海")).toContainText(/示例数据.*二等座.*¥\d+/);
  await expect(chat.card("天气 · 上海").getByRole("link")).toHaveAttribute("href", "https://open-meteo.com");
  await expect(page).toHaveURL(/\/chat\/[\da-f-]{36}$/);
  expect(loads).toBe(0);

  // The age shown on a card may change between the two readings.
  const words = async () => (await chat.reply.textContent()).replace(/(?:\d+分钟前|刚刚)更新/g, "");
  const shown = await words();
  await page.reload();
  await expect.poll(words).toBe(shown);
});

test("a question is answered with a tap, and a follow-up keeps the rest", async ({ chat }) => {
  await chat.ask("广州到长沙的火车");
  await expect(chat.steps).toHaveText([/待补充.*日期 待定/]);

  await chat.turn(() => chat.reply.getByRole("button", { name: "明天", exact: true }).click());
  await expect(chat.card("火车 · 广州 → 长沙")).toBeVisible();
  await expect(chat.replies.first().getByRole("list", { name: "建议" })).toHaveCount(0);
  await expect(chat.composer).toBeFocused();

  await chat.ask("那边的天气呢");
  await expect(chat.card("天气 · 长沙")).toBeVisible();
});

test("a failed step says why, leaves the other standing, and can be tried again", async ({ chat, weather }) => {
  weather.behave((_call, response) => json(response, { error: true, reason: "down" }, 503));
  await chat.ask("明天北京到南京的高铁，再看看南京的天气");
  await expect(chat.steps).toHaveText([/火车.*已完成/, /天气.*未成功.*Open-Meteo/]);
  await expect(chat.card("火车")).toBeVisible();
  await expect(chat.card("天气")).toHaveCount(0);

  weather.behave();
  await chat.turn(() => chat.steps.getByRole("button", { name: "重试" }).click());
  await expect(chat.card("天气 · 南京")).toBeVisible();
});

test("Stop cancels what is unfinished and keeps what was found", async ({ page, chat, weather }) => {
  weather.behave(() => {});
  await chat.send("明天北京到武汉的高铁，再看看武汉的天气");
  await expect(chat.steps).toHaveText([/已完成/, /查询中/]);

  await page.getByRole("button", { name: "停止" }).click();
  await expect(chat.steps).toHaveText([/已完成/, /已取消/]);
  await expect(chat.log).toContainText("已停止");

  await expect(async () => {
    await page.reload();
    await expect(chat.steps).toHaveText([/已完成/, /已取消/], { timeout: 2000 });
  }).toPass();
  await expect(chat.card("火车")).toBeVisible();
});

test("a message that fails is kept, with the cause, and can be sent again", async ({ page, chat }) => {
  const error = { code: "unavailable", message: "The database is starting." };
  await page.route("/api/chat", (route) => route.fulfill({ status: 503, json: { error } }), { times: 1 });
  await chat.send("苏州明天的天气");
  await expect(chat.log.getByRole("alert")).toContainText(error.message);

  await page.route("/api/chat", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "重试" }).click();
  await expect(chat.log.getByRole("alert")).toContainText("连不上服务器");

  await chat.turn(() => page.getByRole("button", { name: "重试" }).click());
  await expect(chat.card("天气 · 苏州")).toBeVisible();
  await expect(chat.log.getByText("苏州明天的天气", { exact: true })).toHaveCount(1);
});

test("a long reply is shown from its start, and nothing moves while the reader is further up", async ({
  page,
  chat,
  weather,
}) => {
  const lastLine = chat.reply.getByRole("button", { name: "查看过程" });
  await chat.ask("明天北京到西安的高铁，再看看西安的天气");
  await expect(page.getByRole("button", { name: "回到最新" })).toBeVisible();
  await expect(chat.steps.first()).toBeInViewport();

  await chat.ask("西宁明天的天气");
  await expect(lastLine).toBeInViewport();

  const held = new Promise<() => void>((resolve) => {
    weather.behave((call, response, usual) => resolve(() => usual(call, response)));
  });
  const asking = chat.ask("兰州明天的天气");
  const answer = await held;
  await expect(chat.steps).toHaveText([/查询中/]);
  await chat.log.press("Home");
  await expect.poll(() => chat.log.evaluate((log) => log.scrollTop)).toBe(0);
  answer();
  await asking;
  await expect(chat.replies.first().getByRole("list", { name: "计划" })).toBeInViewport();

  await page.getByRole("button", { name: "回到最新" }).click();
  await expect(lastLine).toBeInViewport();
});

test("a reply's trace is fetched when asked for, and shows the tool's arguments", async ({ page, chat }) => {
  const fetched: string[] = [];
  page.on("request", (request) => request.url().includes("/api/traces/") && fetched.push(request.url()));
  await chat.ask("明天上海到杭州的高铁");
  await expect(chat.reply).toContainText("由规则理解 · 未调用模型");
  expect(fetched).toEqual([]);

  const toggle = chat.reply.getByRole("button", { name: "查看过程" });
  await toggle.click();
  await chat.reply.getByText("query_train", { exact: true }).click();
  await expect(chat.reply.getByText("departure_city")).toBeVisible();

  await page.route("/api/traces/*", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await toggle.click();
  await expect(chat.reply).toContainText("过程记录已过期");
});
