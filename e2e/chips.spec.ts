import { addDays, dayIn } from "@/lib/platform/time";
import { expect, test } from "./fixtures";

test("a chip changes a place, a date or a choice, and adds or removes a filter", async ({ page, chat }) => {
  const editor = page.getByRole("dialog");
  const open = (name: string | RegExp) => chat.steps.getByRole("button", { name }).click();
  const choose = (name: string) => editor.getByRole("button", { name, exact: true }).click();
  await chat.ask("明天北京到上海的高铁");

  await open("目的地 上海");
  await editor.getByLabel("目的地").fill("南京");
  await chat.turn(() => page.keyboard.press("Enter"));
  await expect(chat.log).toContainText("目的地：南京");
  await expect(chat.card("火车 · 北京 → 南京")).toBeVisible();

  const nextWeek = new Date(Date.now() + 7 * 86_400_000);
  await open(/^日期/);
  await editor.getByLabel("日期").fill(nextWeek.toISOString().slice(0, 10));
  await chat.turn(() => choose("确定"));
  await expect(chat.card("火车 · 北京 → 南京")).toContainText(
    `${nextWeek.getUTCMonth() + 1}月${nextWeek.getUTCDate()}日`,
  );

  await open("添加条件");
  await choose("席别");
  await chat.turn(() => choose("一等座"));
  await expect(chat.card("火车")).toContainText("一等座");
  await expect(chat.card("火车")).not.toContainText("二等座");

  await open("席别 一等座");
  await chat.turn(() => choose("去掉"));
  await expect(chat.card("火车")).toContainText("二等座");
});

test("a shared name offers its other places", async ({ page, chat }) => {
  await chat.ask("Weather in Portland tomorrow");
  await chat.steps.getByRole("button", { name: /Portland.*Oregon/ }).click();
  await chat.turn(() => page.getByRole("dialog").getByRole("button", { name: /Maine/ }).click());
  await expect(chat.steps).toHaveText([/已完成.*Portland.*Maine/]);
});

test("a place that is not known is marked", async ({ page, chat }) => {
  await chat.ask("明天北京到上海的高铁");
  await chat.steps.getByRole("button", { name: "目的地 上海" }).click();
  await page.getByRole("dialog").getByLabel("目的地").fill("咕噜咕噜");
  await chat.turn(() => page.keyboard.press("Enter"));
  await expect(chat.steps.getByRole("button", { name: /^目的地/ })).toHaveText(/咕噜咕噜.*未知地点/);
});

test("of the nights and the day of leaving, the one that is edited wins", async ({ page, chat }) => {
  const inDays = (count: number) => addDays(dayIn(new Date(), "Asia/Shanghai"), count);
  async function set(label: string, value: string) {
    const chip = chat.steps.getByRole("button", { name: new RegExp(`^${label}`) });
    if (await chip.count()) await chip.click();
    else {
      await chat.steps.getByRole("button", { name: "添加条件" }).click();
      await page.getByRole("dialog").getByRole("button", { name: label }).click();
    }
    await page.getByRole("dialog").getByLabel(label).fill(value);
    await chat.turn(() => page.keyboard.press("Enter"));
  }

  await chat.ask(`${inDays(5)}到${inDays(7)}杭州的酒店`);
  await expect(chat.card("酒店")).toContainText("2 晚");
  await set("晚数", "4");
  await expect(chat.card("酒店")).toContainText("4 晚");
  await set("退房", inDays(6));
  await expect(chat.card("酒店")).toContainText("1 晚");
  await expect(chat.steps).not.toContainText("晚数 4");
});
