import { expect, type Locator, type Page } from "@playwright/test";
import { addDays, dayIn } from "@/lib/platform/time";
import { expectAccessible } from "./accessible";
import { chatOn } from "./chat-page";
import { importTours, testWithDesk } from "./operator";
import { ownServer } from "./server";

const TOURS = `线路编号,线路名称,出发地,目的地,天数,出团日期,成人价,儿童价,余位
YN01,丽江古城五日游,上海,丽江,5天4晚,${addDays(dayIn(new Date(), "Asia/Shanghai"), 30)},3280,1980,20`;

const test = testWithDesk.extend({
  server: ownServer({ SAMPLE_DATA: "off", GUEST_BOOKING: "1" }),
  baseURL: ({ server }, use) => use(server.url),
});

const press = (scope: Locator | Page, name: RegExp) => scope.getByRole("button", { name }).first().click();

const LANGUAGES = [
  {
    locale: "zh-CN",
    width: 390,
    search: "丽江的跟团游",
    wish: "我妈坐轮椅，转人工",
    hello: "您好，可以安排",
    yes: "好的",
  },
  {
    locale: "en-GB",
    width: 1280,
    search: "tours to Lijiang",
    wish: "Mum uses a wheelchair. Can I talk to a person?",
    hello: "Hello, <b>we can</b> arrange that",
    yes: "yes",
  },
];

for (const { locale, width, search, wish, hello, yes } of LANGUAGES) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width, height: 844 } });

    test("a customer is handed to staff, confirms their hold, and is handed back", async ({ page, desk }) => {
      await importTours(desk, TOURS);
      await expect(await desk.request.patch("/api/admin/shop", { data: { name: "云途旅行社" } })).toBeOK();
      const faults: string[] = [];
      for (const one of [page, desk]) one.on("pageerror", ({ message }) => faults.push(message));
      const chat = chatOn(page);
      await chat.open();
      await expect(page.getByText(/脱敏的单条问答|contact details hidden/)).toBeVisible();
      await chat.ask(search);
      await chat.ask(wish);
      const card = chat.card(/你的咨询|Your enquiry/);
      await card.getByLabel(/微信|WeChat/).fill("ab123456");
      await expectAccessible(page);
      await chat.turn(() => press(card, /留给商家|Give to the shop/));
      await expect(card.getByRole("definition")).toHaveText([wish, "ab123456"]);

      await desk.goto("/admin");
      await desk.getByRole("link", { name: /1 条待回复|1 waiting/ }).click();
      await desk.getByRole("button", { name: wish }).click();
      const thread = desk.getByRole("region", { name: /^(对话|Conversation)$/ });
      await expect(thread.getByRole("definition")).toHaveText(["ab123456", /丽江|Lijiang/]);
      await expect(thread.getByRole("log").getByRole("group").first()).toContainText("3,280");
      await thread.getByRole("textbox").fill(hello);
      await press(thread, /^(发送|Send)$/);
      await expect(chat.reply).toHaveText(new RegExp(`(商家工作人员|Shop staff)${hello}`));

      await press(thread, /发送预留单|Send a hold/);
      const sheet = desk.getByRole("dialog");
      await press(sheet, /丽江古城五日游/);
      await expect(sheet).toContainText("3,280");
      await expectAccessible(desk);
      await press(sheet, /发给客人确认|Send the hold/);
      const order = chat.card(/SV-/);
      await order.getByLabel(/姓名|name/i).fill("林小雨");
      await order.getByLabel(/手机|电话|Phone/).fill("13800000000");
      // The order could be confirmed now, but while staff have the thread, a typed yes goes to them.
      await chat.send(yes);
      await expect(thread.getByText(yes, { exact: true })).toBeVisible();
      await expect(chat.log).toContainText(/已发给工作人员|Sent to the shop’s staff/);
      await expect(order.getByRole("timer")).toContainText(/1:5\d:\d\d/);
      await Promise.all([expectAccessible(page), expectAccessible(desk)]);
      await press(order, /^(确认|Confirm)/);
      await expect(thread.getByText(/^(已确认|Confirmed)$/)).toBeVisible();

      await press(thread, /结束咨询|Close enquiry/);
      await press(desk.getByRole("alertdialog"), /返回|Go back/);
      await press(thread, /交还助手|Hand back/);
      await expect(chat.log).toContainText(/助手已恢复回答|The assistant is answering again/);
      await chat.ask(search);
      await expect(chat.reply).toContainText("3,280");

      await chat.turn(() => press(page, /^(撤回|Withdraw)$/));
      await expect(thread).toContainText(/客人可能已经撤回|may have withdrawn it/);
      await expect(thread.getByRole("log")).toHaveCount(0);
      expect(faults).toEqual([]);
    });
  });
}
