import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { test as base, expect } from "@playwright/test";
import { SMTPServer } from "smtp-server";
import { addDays, DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import { expectAccessible } from "./accessible";
import { signInAsOperator } from "./operator";
import { type Server, START_MS, startServer } from "./server";

// The shop's own tours would hide the sample's from other files, so these tests have a server of their own.
const test = base.extend<object, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const mail = new SMTPServer({
        authOptional: true,
        disabledCommands: ["STARTTLS"],
        disableReverseLookup: true,
        closeTimeout: 1,
        onRcptTo: ({ address }, _session, done) =>
          done(address.startsWith("typo") ? new Error("No such user") : undefined),
        onData: (stream, _session, done) => stream.on("end", done).resume(),
      });
      const listener = mail.listen(0, "127.0.0.1");
      await once(listener, "listening");
      const SMTP_URL = `smtp://127.0.0.1:${(listener.address() as AddressInfo).port}`;
      const server = await startServer({ SMTP_URL, MAIL_FROM: "trips@example.com" });
      await use(server);
      await server.stop();
      mail.close();
    },
    { scope: "worker", timeout: START_MS },
  ],
  baseURL: ({ server }, use) => use(server.url),
});

const TOMORROW = addDays(dayIn(new Date(), DEFAULT_ZONE), 1);

const RUNS = [
  {
    locale: "zh-CN",
    width: 1280,
    title: "滇西两日游",
    code: "YN1",
    words: {
      tomorrow: /^明天/,
      lacks: "还差 2 人",
      has: "已成团",
      byPhone: "电话下单",
      adults: "成人",
      children: "儿童",
      phone: "电话",
      email: "邮箱",
      name: "第 1 位的姓名",
      note: "备注",
      taken: /^已收款/,
      book: "按 ¥8,800 下单",
      badPhone: /^电话须是/,
      edit: "修改出行人、联系方式和备注",
      save: "保存",
      close: "关闭",
      list: "名单",
      reveal: "查看完整证件号",
      export: "导出",
      download: "下载",
      cancel: "取消班期…",
      reason: "取消原因",
      impact: /2 个订单的 5 个名额.*¥1,500/,
      yes: "取消班期并通知客人",
      unreached: "1 位客人需要你亲自通知",
      owed: "待退款 ¥1,500",
      product: "产品名称或编号",
      unsent: /封邮件没有发出/,
      drop: "删除",
      goBack: "返回",
    },
  },
  {
    locale: "en-GB",
    width: 390,
    title: "Two days in Dali",
    code: "YN2",
    words: {
      tomorrow: /^Tomorrow/,
      lacks: "Needs 2 more",
      has: "Has its group",
      byPhone: "Phone booking",
      adults: "Adults",
      children: "Children",
      phone: "Phone",
      email: "Email",
      name: "Name of traveller 1",
      note: "Note",
      taken: /^Already taken/,
      book: "Book for ¥8,800",
      badPhone: /must be a phone number/,
      edit: "Edit names, contact and note",
      save: "Save",
      close: "Close",
      list: "Manifest",
      reveal: "Show document numbers",
      export: "Export",
      download: "Download",
      cancel: "Cancel departure…",
      reason: "Reason",
      impact: /2 orders lose their 5 places.*¥1,500/,
      yes: "Cancel it and tell everyone",
      unreached: "1 to tell yourself",
      owed: "Refunds owed: ¥1,500",
      product: "Product name or code",
      unsent: /not gone/,
      drop: "Delete",
      goBack: "Go back",
    },
  },
];

for (const { locale, width, title, code, words } of RUNS) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width, height: 844 } });

    test("the operator takes a booking by phone, prints the manifest, and cancels the departure", async ({
      page,
      browser,
      baseURL,
    }) => {
      test.slow();
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      const button = (name: string) => page.getByRole("button", { name, exact: true });
      const sheet = page.getByRole("dialog");
      const field = (label: string | RegExp) => sheet.getByLabel(label, { exact: true });

      await signInAsOperator(page);
      const data = Buffer.from(`线路编号,线路名称,出发城市,天数,团期,成人价,儿童价,单房差,余位,成团人数,集合地点
${code},${title},昆明,2,${TOMORROW},3000,2000,800,20,4,昆明站`);
      const params = { name: "tours.csv", options: JSON.stringify({ kind: "tour" }) };
      await expect(await page.request.post("/api/admin/import", { params, data })).toBeOK();

      const customer = await (await browser.newContext({ baseURL, locale })).newPage();
      const headers = { accept: "application/json", "accept-language": locale };
      const post = async (url, data) => expect(await customer.request.post(url, { data, headers })).toBeOK();
      await post("/api/auth/sign-up", { email: `${code}@example.com`, password: "a long password" });
      const [{ id: productId }] = (await (await page.request.get(`/api/admin/selling?q=${code}`)).json()).products;
      const [{ id: offerId }] = (await (await page.request.get(`/api/admin/selling/${productId}`)).json()).offers;
      const thread = crypto.randomUUID();
      const request = { skill: "book", args: { offers: [{ id: offerId, count: 2 }] } };
      await post("/api/chat", {
        id: thread,
        message: {
          parts: [
            { type: "text", text: title },
            { type: "data-request", data: request },
          ],
        },
      });
      const [{ id }] = (await (await customer.request.get("/api/orders")).json()).orders;
      await post(`/api/orders/${id}/confirm`, {
        travellers: [{ name: "林小雨", document: "E12345678" }, { name: "Omar Haddad" }],
      });

      await page.goto("/admin/departures");
      const row = page.getByRole("region", { name: words.tomorrow }).getByRole("listitem").filter({ hasText: title });
      await expect(row).toContainText(words.lacks);
      await expect(row.getByRole("definition")).toHaveText(["2", "0", "18", "¥6,000"]);
      await expectAccessible(page);

      await button(words.byPhone).click();
      await sheet.getByRole("button", { name: title }).click();
      await field(words.adults).fill("2");
      await field(words.children).fill("1");
      await sheet.getByRole("combobox", { name: /1/ }).selectOption("6");
      await field(/¥800$/).fill("1");
      await field(words.phone).fill("138");
      await field(words.email).fill(`typo-${code}@example.com`);
      await field(words.name).fill("王芳");
      await field(words.note).fill("No nuts");
      await field(words.taken).fill("1500");
      await button(words.book).click();
      await expect(sheet.getByRole("alert")).toHaveText(words.badPhone);
      await expectAccessible(page);
      await field(words.phone).fill("13800138000");
      await button(words.book).dblclick();
      await button(words.edit).click();
      await expect(field(words.note)).toHaveValue("No nuts");
      await field(words.note).fill("No peanuts");
      await button(words.save).click();
      await expect(button(words.edit)).toBeVisible();
      await expect(sheet).toContainText(/¥7,300.*王芳.*No peanuts/);
      await button(words.close).click();
      await expect(row).toContainText(words.has);
      await expect(row.getByRole("definition")).toHaveText(["5", "0", "15", "¥13,300"]);

      await row.getByRole("link").click();
      const list = page.getByRole("table", { name: words.list });
      await expect(list.locator("tbody tr")).toHaveText([
        /林小雨.*¥6,000/,
        /^2Omar Haddad[^¥]*$/,
        /王芳.*13800138000.*No peanuts.*¥7,300/,
        /^4[^¥]*$/,
        /^5.*6[^¥]*$/,
      ]);
      await expect(list).not.toContainText("678");
      await button(words.reveal).click();
      await expect(list).toContainText("E12345678");
      await expectAccessible(page);
      expect(await page.locator("main > div").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

      await page.emulateMedia({ media: "print" });
      await expect(list.getByRole("columnheader")).toHaveCount(7);
      await expect(page.getByRole("button", { name: /^(?!SV-)/ })).toHaveCount(0);
      await expect(page.getByRole("navigation")).toHaveCount(0);
      await expectAccessible(page);
      await page.emulateMedia({ media: "screen" });

      await button(words.export).click();
      const [download] = await Promise.all([page.waitForEvent("download"), button(words.download).click()]);
      const csv = await readFile(await download.path(), "utf8");
      expect([csv.trim().split("\n").length, csv.split("7300").length, csv.includes("E12345678")]).toEqual([
        6,
        2,
        false,
      ]);

      await button(words.cancel).click();
      await expect(sheet).toContainText(words.impact);
      await field(words.reason).fill("Snow has closed the road");
      await expectAccessible(page);
      await button(words.yes).click();
      await expect(page.getByRole("region", { name: words.unreached })).toContainText("王芳13800138000");
      await expect(page.getByRole("region", { name: words.owed }).getByRole("listitem")).toHaveCount(2);
      await expect(list).toHaveCount(0);
      await expectAccessible(page);

      await customer.goto(`/chat/${thread}`);
      await expect(customer.getByText("Snow has closed the road")).toBeVisible();
      await customer.context().close();

      await page.goto("/admin/orders");
      await page.getByLabel(words.product).fill(code);
      await expect(page.getByRole("button", { name: /^SV-/ })).toHaveCount(2);
      const unsent = page
        .getByRole("region", { name: words.unsent })
        .getByRole("listitem")
        .filter({ hasText: `typo-${code}` });
      await expect(unsent.first()).toBeVisible();
      await unsent.first().getByRole("button", { name: words.drop }).click();
      await expectAccessible(page);
      await page.getByRole("alertdialog").getByRole("button", { name: words.goBack }).click();
      await expect(unsent.first().getByRole("button", { name: words.drop })).toBeFocused();
      expect(faults).toEqual([]);
    });
  });
}
