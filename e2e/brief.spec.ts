import type { Page } from "@playwright/test";
import { addDays, dayIn } from "@/lib/platform/time";
import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

const inDays = (count: number) => addDays(dayIn(new Date(), "Asia/Shanghai"), count);

function briefOn(page: Page) {
  const brief = page.getByRole("region", { name: /^(这次出行|Your trip)$/ });
  const editor = page.getByRole("dialog");
  return {
    brief,
    editor,
    open: (name: string | RegExp) => brief.getByRole("button", { name }).click(),
    choose: (name: string) => editor.getByRole("button", { name, exact: true }).click(),
  };
}

test("the brief states the trip, and each fact can be changed, added or removed", async ({ page, chat }) => {
  const { brief, editor, open, choose } = briefOn(page);
  await expect(brief).toHaveCount(0);
  await chat.ask(`${inDays(5)} 北京到上海的高铁，两个人`);
  await expect(brief).toContainText(/北京 → 上海.*月.*2 人/);

  await open("目的地：上海");
  await editor.getByLabel("目的地").fill("南京");
  await chat.turn(() => page.keyboard.press("Enter"));
  await expect(brief).toContainText("北京 → 南京");
  await expect(chat.card("火车 · 北京 → 南京")).toBeVisible();

  await open("补充出行信息");
  await choose("儿童");
  await editor.getByLabel("第 1 名儿童的年龄").selectOption("7");
  await expect(editor.getByRole("button", { name: "确定" })).toBeInViewport();
  await expectAccessible(page);
  await chat.turn(() => choose("确定"));
  await expect(brief).toContainText("3 人 · 含 1 名儿童（7 岁）");

  await open("补充出行信息");
  await choose("总预算");
  await editor.getByLabel("总预算").fill("6000");
  await chat.turn(() => choose("确定"));
  await page.reload();
  await expect(brief).toContainText("¥6,000");

  await open(/^儿童/);
  await chat.turn(() => choose("去掉"));
  await expect(brief).toContainText("2 人");
  await expect(brief).not.toContainText("儿童");

  await chat.turn(() => open("重新开始"));
  await expect(brief).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, locale: "en-GB" });

  test("the brief is folded until it is tapped", async ({ page, chat }) => {
    const { brief, editor, open, choose } = briefOn(page);
    await chat.ask(
      `Plan a 3-day trip from Shanghai to Chengdu on ${inDays(7)} for 2 people under ¥8,000, to see pandas`,
    );
    await expect(brief.getByRole("button")).toHaveText([/Shanghai → Chengdu.*3 days.*2 people.*¥8,000/]);
    expect((await brief.boundingBox()).height).toBeLessThan(60);

    await open(/Shanghai → Chengdu/);
    await expectAccessible(page);
    await open("Days: 3 days");
    await editor.getByLabel("Days").fill("4");
    await chat.turn(() => choose("Apply"));
    await expect(brief).toContainText("4 days");
    await expect(chat.reply.getByRole("tab")).toHaveCount(4);
  });
});
