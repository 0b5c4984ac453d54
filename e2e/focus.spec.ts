import { addDays, dayIn } from "@/lib/platform/time";
import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

const inDays = (count: number) => addDays(dayIn(new Date(), "Asia/Shanghai"), count);
const ORDER = /^订单 SV-/;

test("the last tap is marked and sent, also on a retry, and only until a reply has come", async ({ page, chat }) => {
  const sent: unknown[] = [];
  page.on("request", (request) => request.url().endsWith("/api/chat") && sent.push(request.postDataJSON().focus));
  await chat.ask(`${inDays(5)} 北京到上海的高铁`);
  const rows = chat
    .card("火车")
    .getByRole("listitem")
    .filter({ has: page.getByRole("heading") });
  const marked = chat.log.getByRole("button", { pressed: true });

  await chat.reply.getByRole("button", { name: "选择第 3 项" }).press("Enter");
  await expect(marked).toHaveText(["3"]);
  await rows.nth(1).getByText("一等座").click();
  await expect(marked).toHaveText(["2"]);
  await expect(rows.locator("[aria-current]")).toHaveText([/一等座/]);
  await expectAccessible(page);
  const code = await rows.nth(1).getByRole("heading").innerText();

  await page.route("/api/chat", (route) => route.abort(), { times: 1 });
  await chat.send("就订这个");
  await chat.turn(() => page.getByRole("button", { name: "重试" }).click());
  await expect(chat.card(ORDER)).toContainText(new RegExp(`${code}.*一等座`));
  await expect(marked).toHaveCount(0);

  await chat.ask("上海的天气");
  expect(sent).toEqual([undefined, [expect.any(String)], sent[1], undefined]);
});

test("the trip that is chosen on the card is the one that is booked", async ({ page, chat }) => {
  await chat.ask(`${inDays(7)}从上海去成都玩三天，两个人`);
  await chat.reply.getByRole("radio").last().check();
  await chat.reply.getByRole("button", { name: "一键预订" }).click();
  const total = /¥[\d,.]+/.exec(
    await page.getByRole("dialog").getByRole("status").filter({ hasText: "¥" }).innerText(),
  );
  await page.keyboard.press("Escape");

  await chat.ask("就订这个");
  await expect(chat.card(ORDER).getByRole("definition").first()).toHaveText(total[0]);
});
