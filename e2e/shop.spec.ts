// Takes a shop from its first start to a family on a departure's manifest, using only the pages.
import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { addDays, dayIn } from "@/lib/platform/time";
import { expectAccessible } from "./accessible";
import { chatOn } from "./chat-page";
import { OPERATOR, SETUP_TOKEN } from "./operator";
import { enterAccount, frameOn, launcherOn, ownSite, windowFrom } from "./own-site";
import { START_MS, startServer } from "./server";

const test = base.extend({
  baseURL: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await startServer({});
      await use(server.url);
      await server.stop();
    },
    { timeout: START_MS },
  ],
});

const inDays = (count: number) => addDays(dayIn(new Date(), "Asia/Shanghai"), count);

const SHOPS = [
  {
    language: "zh",
    locale: "zh-CN",
    viewport: { width: 390, height: 800 },
    name: "漓水旅行社",
    tour: "桂林阳朔4日慢游",
    tours: `线路名称,出发城市,途经,天数,团期,成人价,儿童价,单房差,定金,余位,成团人数,集合地点,行程安排,费用包含
桂林阳朔4日慢游,桂林,阳朔,4,${inDays(12)},2380,1260,450,300,16,6,桂林北站出站口,D1接站;D2漓江;D3遇龙河;D4送站,酒店、门票
桂林阳朔4日慢游,桂林,阳朔,4,${inDays(40)},2980,1560,600,300,16,6,桂林北站出站口,D1接站;D2漓江;D3遇龙河;D4送站,酒店、门票`,
    hotels: `名称,城市,房型,价格,库存,开始日期,结束日期
望江小院,桂林,江景双床房,360,4,${inDays(0)},${inDays(90)}`,
    terms: "# 报名须知\n\n## 发票\n行程结束后可开具电子发票，三个工作日内发到邮箱。\n\n## 宠物\n全程不能携带宠物。",
    howToPay: "请转账至漓水旅行社，账号 0000 1111",
    wish: "有去阳朔的团吗？两个大人带一个7岁孩子",
    question: "可以开发票吗",
    answer: "三个工作日",
    family: ["周明", "许静", "周小禾"],
  },
  {
    language: "en",
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    name: "Li River Travel",
    tour: "Guilin and Yangshuo at leisure",
    tours: `Tour name,Departure city,Visits,Days,Departure date,Adult price,Child price,Single supplement,Deposit,Places left,Minimum group,Meeting point,Itinerary,Included
Guilin and Yangshuo at leisure,Guilin,Yangshuo,4,${inDays(12)},2380,1260,450,300,16,6,Guilin North station,Day 1 Arrive; Day 2 Li River; Day 3 Rafting; Day 4 Leave,Hotels and tickets
Guilin and Yangshuo at leisure,Guilin,Yangshuo,4,${inDays(40)},2980,1560,600,300,16,6,Guilin North station,Day 1 Arrive; Day 2 Li River; Day 3 Rafting; Day 4 Leave,Hotels and tickets`,
    hotels: `Hotel,City,Room type,Price,Rooms,From,To
Riverside Courtyard,Guilin,Twin with a view,360,4,${inDays(0)},${inDays(90)}`,
    terms:
      "# Booking terms\n\n## Invoices\nWe email an invoice within three working days of the trip.\n\n## Pets\nPets cannot come.",
    howToPay: "Transfer to Li River Travel, account 0000 1111",
    wish: "Any tours to Yangshuo for 2 adults and a child aged 7?",
    question: "Can I get an invoice?",
    answer: "three working days",
    family: ["Tom Reed", "Ana Reed", "Mia Reed"],
  },
];

const file = (name: string, text: string) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(text),
});
const press = (scope: Locator | Page, name: string) => scope.getByRole("button", { name, exact: true }).click();

for (const { language, locale, viewport, ...shop } of SHOPS) {
  const [words, desk] = ["", "desk."].map((part) =>
    JSON.parse(readFileSync(`app/i18n/messages/${part}${language}.json`, "utf8")),
  );

  test(`an owner opens a shop, and a family books a tour on the shop's own site (${language})`, async ({
    browser,
    baseURL,
  }) => {
    test.slow();
    const owner = await (await browser.newContext({ baseURL, locale })).newPage();
    const customer = await (await browser.newContext({ locale, viewport })).newPage();
    const faults: string[] = [];
    for (const page of [owner, customer]) page.on("pageerror", (error) => faults.push(error.message));
    const site = await ownSite();
    const main = owner.getByRole("main");
    async function open(section: string) {
      const { title } = desk[section];
      await owner.getByRole("navigation").getByRole("link", { name: title }).click();
      await expect(main.getByRole("heading", { level: 1 })).toHaveText(title);
    }

    await test.step("the owner sets up, and loads two sheets and the terms", async () => {
      await owner.goto(`/setup#token=${encodeURIComponent(SETUP_TOKEN)}`);
      await enterAccount(owner, OPERATOR.email, OPERATOR.password);
      await main.getByRole("link", { name: desk.dashboard.firstSteps.inventory.action }).click();
      for (const [kind, text] of [
        ["tour", shop.tours],
        ["hotel", shop.hotels],
      ]) {
        await owner.getByLabel(desk.import.file).setInputFiles(file(`${kind}.csv`, text));
        await main.getByRole("button", { name: /^(按“|Read it as)/ }).click();
        await press(main, desk.import.start);
        await expect(main.getByRole("status")).toContainText(
          kind === "tour" ? /已导入 2 行|2 rows loaded/ : /已导入 1 行|1 row loaded/,
        );
      }
      await open("documents");
      await owner.getByLabel(desk.documents.files).setInputFiles(file("terms.md", shop.terms));
      await expect(main.getByRole("listitem")).toHaveCount(1);
    });

    await test.step("brands the shop, and puts the chat on its site", async () => {
      await open("settings");
      const form = main.getByRole("region", { name: desk.settings.shop, exact: true });
      await form.getByLabel(desk.settings.name, { exact: true }).fill(shop.name);
      await form.getByLabel(desk.settings.colour.name, { exact: true }).fill("#a23b2a");
      await form.getByLabel(desk.settings.payment).fill(shop.howToPay);
      await press(form, desk.common.save);
      await expect(form).toContainText(desk.common.saved);

      const sites = main.getByRole("region", { name: desk.sites.title });
      await sites.getByLabel(desk.sites.address).fill("our site");
      await press(sites, desk.sites.add);
      await expect(sites.getByRole("alert")).toContainText(/一个网址|one address/);
      await sites.getByLabel(desk.sites.address).fill(`${site.url}/tours/index.html`);
      await press(sites, desk.sites.add);
      await expect(sites.getByRole("listitem")).toHaveText(site.url);
      site.markup = await sites.getByLabel(desk.sites.tag).inputValue();
      await expectAccessible(owner);
    });

    const frame = frameOn(customer);
    const chat = chatOn(customer, frame);
    const order = frame.getByRole("group", { name: / SV-/ });
    await test.step("the family finds the tour and holds it", async () => {
      await customer.goto(site.url);
      await expect(launcherOn(customer)).toHaveCSS("background-color", "rgb(162, 59, 42)");
      await launcherOn(customer).click();
      await expect(frame.getByRole("heading", { level: 1 })).toHaveText(shop.name);
      await expect(frame.getByRole("main")).toContainText(/望江小院|Riverside Courtyard/);
      await chat.ask(shop.question);
      await expect(chat.reply).toContainText(shop.answer);
      await chat.ask(shop.wish);
      await expect(chat.reply).toContainText(shop.tour);
      await chat.reply
        .getByRole("button", { name: /^(预订|Book) #1/ })
        .first()
        .click();
      await expect(frame.getByRole("dialog").getByRole("status").last()).toHaveText("¥6,020");
      await expect(frame.getByRole("dialog").getByRole("status").last()).toBeInViewport({ ratio: 1 });
      await expectAccessible(customer);
      await chat.turn(() => frame.getByRole("button", { name: /^(保留|Hold for) \d/ }).click());
    });

    await test.step("signs up in a window, confirms, and sees how to pay", async () => {
      const window = await windowFrom(customer, order.getByRole("link", { name: words.order.account.signUp }));
      await enterAccount(window, "family@example.com");
      for (const [at, name] of shop.family.entries()) await order.getByLabel(words.order.form.name).nth(at).fill(name);
      await order.getByLabel(words.order.form.phone).fill("13900001111");
      await press(order, words.order.confirm);
      await expect(order).toContainText(shop.howToPay);
      await expect(order).toContainText(/¥6,020.*¥900/);
      await expectAccessible(customer);
    });

    await test.step("the owner finds them on the departure's manifest", async () => {
      await open("departures");
      await main.getByRole("button", { name: desk.departures.next.split("{")[0].trim() }).click();
      await main.getByRole("link", { name: shop.tour }).first().click();
      const [first, second, child] = shop.family;
      await expect(main.getByRole("table", { name: desk.manifest.list }).locator("tbody tr")).toHaveText([
        new RegExp(`${first}.*13900001111.*¥6,020`),
        new RegExp(second),
        new RegExp(`${child}.*7`),
      ]);
      await expectAccessible(owner);
    });

    expect(faults).toEqual([]);
    site.stop();
    await Promise.all([owner.context().close(), customer.context().close()]);
  });
}
