import { text } from "node:stream/consumers";
import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

const TRAINS = "明天北京到上海的高铁";

test("the chat says what it remembered, undoes it, marks it where it is used, and refreshes a hit", async ({
  chat,
}) => {
  await chat.ask("我喜欢坐一等座");
  await chat.ask("以后都给我看商务座");
  await expect(chat.reply).toContainText("记住了：火车席别：商务座");
  await chat.turn(() => chat.reply.getByRole("button", { name: "撤销" }).click());

  for (const route of ["规则", "缓存"]) {
    await chat.open();
    await chat.ask(TRAINS);
    await expect(chat.steps.getByRole("button", { name: "一等座 · 来自偏好" })).toBeVisible();
    await expect(chat.reply).toContainText(route);
  }
  await chat.turn(() => chat.reply.getByRole("button", { name: "重新回答" }).click());
  await expect(chat.reply).toContainText("规则");
});

test("preferences, history and travellers are seen, edited and deleted", async ({ page, chat }) => {
  for (const message of ["我喜欢坐一等座", TRAINS, "周六成都的酒店"]) await chat.ask(message);
  await page.getByRole("link", { name: "设置" }).click();
  const [memory, history, people] = ["偏好", "查询记录", "常用出行人"].map((name) =>
    page.getByRole("region", { name }),
  );
  const press = (name) => page.getByRole("button", { name }).click();

  await expect(memory.getByLabel("火车席别")).toHaveValue("first");
  await memory.getByLabel("旅行预算", { exact: true }).fill("800");
  await memory.getByLabel("币种：旅行预算").selectOption("USD");
  await memory.getByLabel("备注").fill("<b>对花生过敏</b>\n\n怕冷");
  await memory.getByLabel("常住城市").fill("Xyzzyville");
  await press("保存偏好");
  await expect(memory.getByRole("alert")).toContainText("不认识“Xyzzyville”");
  await memory.getByLabel("常住城市").fill("hangzhou");
  await press("保存偏好");
  await expect(memory.getByLabel("常住城市")).toHaveValue("杭州");

  await press("添加出行人");
  await people.getByLabel("姓名").fill("林小雨");
  await people.getByLabel("护照号码").fill("E12345678");
  await press("保存出行人");
  await press("修改林小雨");
  await people.getByLabel("姓名").fill("林晓雨");
  await expectAccessible(page);
  await press("保存出行人");
  await expect(people.getByRole("listitem")).toHaveText(/^林晓雨 E.*\*/);

  await press(/删除.*成都的酒店/);
  await expect(history.getByRole("listitem")).toHaveText([/北京到上海/]);

  await chat.open();
  await chat.ask("你记得我什么");
  await expect(chat.reply).toContainText(/杭州.*一等座.*US\$800.*<b>对花生过敏<\/b>；怕冷/);

  await chat.open("/settings");
  await press("删除林晓雨");
  await expect(people).toContainText("还没有常用出行人");
  await press("清空记录");
  await press("确认删除");
  await expect(history).toContainText("还没有查询记录");
  await memory.getByRole("checkbox").click();
  await expect(memory).toContainText("记忆已关闭");
  await press("清除全部偏好");
  await press("确认删除");
  await expect(memory.getByLabel("常住城市")).toHaveValue("");
  expect(await (await page.request.get("/api/memory")).json()).toEqual({ preferences: {}, remembers: false });
});

test("the language, theme and zone stay, and the chat goes by the zone", async ({ page, chat }) => {
  await chat.open("/settings");
  const main = page.getByRole("main");
  await main.getByLabel("时区").selectOption("America/Los_Angeles");
  await main.getByRole("radio", { name: "深色" }).check();
  await main.getByRole("radio", { name: "English" }).check();
  await chat.open("/settings");
  await expect(main.getByLabel("Time zone")).toHaveValue("America/Los_Angeles");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await chat.open();
  const [request] = await Promise.all([page.waitForRequest("/api/chat"), chat.ask("hello")]);
  expect(request.postDataJSON().timeZone).toBe("America/Los_Angeles");
});

test("a member exports their data, and deletes the account with the password", async ({ page, chat }) => {
  const data = { email: "leaving@example.com", password: "a long password" };
  await chat.ask("我常住成都");
  await page.request.post("/api/auth/sign-up", { data });
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto("/settings");
  await expect(page.getByLabel("常住城市")).toHaveValue("成都");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("导出我的数据").click()]);
  expect(JSON.parse(await text(await download.createReadStream()))).toMatchObject({
    account: { email: data.email },
    threads: [{ title: "我常住成都" }],
  });

  const cookies = await page.context().cookies();
  await page.context().clearCookies();
  await page.getByText("导出我的数据").click();
  await expect(page.getByRole("alert").getByRole("link", { name: "登录" })).toBeVisible();
  await page.context().addCookies(cookies);

  await page.getByRole("button", { name: "删除账号" }).click();
  const dialog = page.getByRole("alertdialog");
  await dialog.getByLabel("当前密码").fill("wrong");
  await dialog.getByRole("button", { name: "永久删除" }).click();
  await expect(dialog.getByRole("alert")).toContainText("当前密码不正确");
  await expectAccessible(page);
  await dialog.getByLabel("当前密码").fill(data.password);
  await dialog.getByRole("button", { name: "永久删除" }).click();
  await expect(chat.composer).toBeVisible();
  expect((await page.request.post("/api/auth/sign-in", { data })).status()).toBe(401);
});
