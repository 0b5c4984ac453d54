import { readdirSync } from "node:fs";
import { test as base, expect, type Page } from "@playwright/test";
import { addDays, dayIn } from "@/lib/platform/time";
import { QUIET } from "../playwright.config";
import { stripe } from "../test/gateways";
import { expectAccessible } from "./accessible";
import { chatOn } from "./chat-page";
import { OPERATOR, signInAsOperator } from "./operator";
import { enterAccount, frameOn, launcherOn, ownSite, windowFrom } from "./own-site";
import { START_MS, startServer } from "./server";

const DAY = addDays(dayIn(new Date(), "Asia/Shanghai"), 30);
const TOURS = `线路编号,线路名称,出发地,目的地,天数,出团日期,成人价,余位
YN01,丽江古城五日游,上海,丽江,5天4晚,${DAY},3280,20
YN01,丽江古城五日游,上海,丽江,5天4晚,${addDays(DAY, 45)},3680,20`;

const test = base.extend({
  shop: [
    async ({ browser }, use) => {
      const [gateway, site] = [await stripe(), await ownSite()];
      const server = await startServer({ ...gateway.settings, SAMPLE_DATA: "off" });
      const desk = await browser.newPage({ baseURL: server.url });
      await signInAsOperator(desk);
      const params = { name: "线路.csv", options: JSON.stringify({ kind: "tour" }) };
      await (await desk.request.post("/api/admin/import", { params, data: Buffer.from(TOURS) })).text();
      for (const address of [site.url, site.sameSiteUrl])
        await desk.request.post("/api/admin/sites", { data: { address } });
      site.markup = `<script src="${server.url}/embed.js" async></script>`;
      await use({ app: server.url, gateway, site, desk });
      await server.stop();
      gateway.stop();
      site.stop();
    },
    { scope: "worker", timeout: START_MS },
  ],
  baseURL: ({ shop }, use) => use(shop.app),
  // The headless shell ignores the flag below, so third-party cookies are also blocked through DevTools.
  async page({ page, context }, use) {
    const devTools = await context.newCDPSession(page);
    await devTools.send("Network.enable");
    await devTools.send("Network.setCookieControls", {
      enableThirdPartyCookieRestriction: true,
      disableThirdPartyCookieMetadata: true,
      disableThirdPartyCookieHeuristics: true,
    });
    await use(page);
  },
});

test.use({
  launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: [...QUIET, "--test-third-party-cookie-phaseout"] },
});

async function openChat(page: Page, url: string) {
  await page.goto(url);
  await launcherOn(page).click();
  const frame = frameOn(page);
  return { frame, chat: chatOn(page, frame), order: frame.getByRole("group", { name: /^订单 SV-/ }).first() };
}

/** Whether the browser draws the app's page in a frame on this one. */
async function isFramed(page: Page, url: string) {
  const element = await page.evaluateHandle(
    (src) =>
      new Promise((loaded) => {
        const frame = Object.assign(document.createElement("iframe"), { src, onload: () => loaded(frame) });
        document.body.append(frame);
      }),
    url,
  );
  const frame = await element.asElement().contentFrame();
  return (await frame.evaluate(() => location.origin)) === new URL(url).origin;
}

test("only a listed site can frame the chat, and none can frame another page", async ({ page, request, shop }) => {
  const { app, site, desk } = shop;
  await page.goto(site.url);
  expect(await isFramed(page, `${app}/embed`)).toBe(true);
  for (const path of ["/", "/sign-in", "/embed/x", "/api/health"])
    expect(await isFramed(page, app + path), path).toBe(false);

  const paths = readdirSync("app", { recursive: true, encoding: "utf8" })
    .map((file) => `/${file.replaceAll("\\", "/")}`)
    .filter((file) => file.endsWith("/page.tsx") && file !== "/embed/page.tsx")
    .map((file) => file.replace(/\/\(\w+\)|\/page\.tsx$/g, "").replace(/\[\w+\]/g, "x") || "/");
  expect(paths).toContain("/connect");
  for (const path of paths) {
    const headers = (await request.get(path, { maxRedirects: 0 })).headers();
    expect(headers["x-frame-options"], path).toBe("DENY");
    expect(headers["content-security-policy"], path).toMatch(/frame-ancestors 'none'$/);
  }

  const other = await ownSite();
  other.markup = site.markup;
  await page.goto(other.url);
  await expect(launcherOn(page)).toHaveCount(0);
  expect(await isFramed(page, `${app}/embed`)).toBe(false);
  for (const method of ["post", "delete"]) {
    await desk.request[method]("/api/admin/sites", { data: { address: other.url } });
    expect(await isFramed(page, `${app}/embed`), method).toBe(method === "post");
  }
  other.stop();
});

test("with third-party cookies blocked, a guest keeps their hold through a new page, signing up and paying", async ({
  page,
  shop: { app, site, gateway },
}) => {
  const { frame, chat, order } = await openChat(page, site.url);
  await chat.ask(`${DAY} 丽江的旅游团`);
  await chat.ask("订第1个");
  const keepsPlainCookie = await chat.log.evaluate(() => {
    // biome-ignore lint/suspicious/noDocumentCookie: it shows that the browser does block them
    document.cookie = "plain=1; Secure; SameSite=None";
    return document.cookie.includes("plain");
  });
  expect(keepsPlainCookie).toBe(false);
  expect(await page.context().cookies()).toMatchObject([{ httpOnly: true, partitionKey: "http://localhost" }]);

  await page.goto(`${site.url}/about`);
  await expect(order).toContainText("丽江古城五日游");

  await test.step("the page around the frame can neither read nor write", async () => {
    const outcomes = await page.evaluate(async (app) => {
      const inner = document.querySelector("smartvoyage-chat").shadowRoot.querySelector("iframe").contentWindow;
      for (const data of ["你好", { text: "你好" }, { ticket: "x" }]) inner.postMessage(data, "*");
      const headers = { "smartvoyage-frame": "cookie" };
      const tries = await Promise.allSettled([
        (async () => inner.document.title)(),
        fetch(`${app}/api/threads`, { credentials: "include" }),
        fetch(`${app}/api/threads`, { credentials: "include", headers }),
      ]);
      return tries.map(({ status }) => status);
    }, app);
    expect(outcomes).toEqual(["rejected", "rejected", "rejected"]);
    const [refusal] = await Promise.all([
      page.waitForResponse(`${app}/api/chat`),
      page.evaluate(
        (url) => void fetch(url, { method: "POST", mode: "no-cors", credentials: "include" }),
        `${app}/api/chat`,
      ),
    ]);
    expect(refusal.status()).toBe(403);
    await expect(chat.replies).toHaveCount(2);
    await expect(frame.getByRole("main").getByRole("alert")).toHaveCount(0);
  });

  const entrance = await windowFrom(page, order.getByRole("link", { name: "注册" }));
  await enterAccount(entrance, "lin@example.com");
  await order.getByLabel("姓名").fill("林小雨");
  expect(entrance.isClosed()).toBe(true);
  await expect(chat.replies).toHaveCount(2);
  await order.getByRole("button", { name: "确认预订" }).click();

  const till = await windowFrom(page, order.getByRole("button", { name: "银行卡支付 ¥3,280" }));
  await till.getByRole("link", { name: "Pay 328000 cny" }).click();
  await expect(till.getByRole("heading")).toHaveText("请回到对话");
  expect(gateway.sessions).toHaveLength(1);
  await till.close();
  await expect(order).toContainText("已付款", { timeout: 30_000 });
  expect((await (await page.request.get("/api/orders")).json()).orders).toMatchObject([{ paid: true }]);

  await test.step("the order's own page and its calendar file stay in the frame", async () => {
    await order.getByRole("link").last().click();
    const [file] = await Promise.all([page.waitForEvent("download"), frame.locator("a[download]").click()]);
    expect(file.suggestedFilename()).toMatch(/\.ics$/);
    await frame.getByRole("link", { name: "我的行程" }).click();
    await expect(frame.getByRole("link", { name: /丽江古城五日游/ })).toBeVisible();
    await frame.getByRole("link", { name: "返回对话" }).click();
    await expect(chat.replies).toHaveCount(2);
    expect(page.frames().map((one) => new URL(one.url()).pathname)).toEqual(["/about", "/embed"]);
  });

  await test.step("a window that another page opens gives that page nothing", async () => {
    await page.evaluate((url) => {
      Object.assign(window, { heard: [] });
      addEventListener("message", ({ data }) => heard.push(data));
      document.querySelector("h1").onclick = () => Object.assign(window, { opened: open(url) });
    }, `${app}/connect?way=entered`);
    await page.getByRole("heading", { name: "Our agency" }).click();
    await page.waitForFunction("opened.closed");
    expect(await page.evaluate("heard")).toEqual([]);
  });
});

test("in an app's browser with no partitioned cookies and no windows, it fills the phone and keeps its session", async ({
  playwright,
  shop: { site },
}) => {
  // Playwright's own list of disabled features has partitioned storage, without which a frame gets no storage at all.
  const args = [...QUIET, "--disable-features=Translate,OptimizationHints,MediaRouter,HttpsUpgrades"];
  const browser = await playwright.chromium.launch({ executablePath: process.env.CHROMIUM_PATH, args });
  const viewport = { width: 390, height: 760 };
  const page = await (await browser.newContext({ viewport, userAgent: "iPhone Mobile MicroMessenger/8.0" })).newPage();
  await page.addInitScript(() => Object.defineProperty(document, "cookie", { get: () => "", set: () => {} }));
  const { frame, chat, order } = await openChat(page, site.url);
  expect(await page.locator("iframe").boundingBox()).toEqual({ x: 0, y: 0, ...viewport });
  await chat.ask(`${DAY} 丽江的旅游团`);
  await chat.ask("订第1个");
  await order.getByRole("link", { name: "注册" }).click();
  await expect(frame.getByLabel("邮箱")).toBeVisible();
  await expectAccessible(page);
  await enterAccount(frame, "zhao@example.com");
  await expect(order.getByLabel("姓名")).toBeVisible();

  await openChat(page, `${site.url}/about`);
  await order.getByLabel("姓名").fill("赵一鸣");
  await order.getByRole("button", { name: "确认预订" }).click();
  await order.getByRole("button", { name: /^银行卡支付/ }).click();
  await expect(order.getByRole("link", { name: "打开支付页面" })).toHaveAttribute("target", "_blank");
  expect(await page.context().cookies()).toEqual([]);

  await frame.getByRole("button", { name: "打开对话列表" }).click();
  await frame.getByRole("button", { name: "退出登录" }).click();
  await expect(chat.composer).toBeVisible();
  await expect(chat.replies).toHaveCount(0);
  await page.getByRole("button", { name: "关闭对话", exact: true }).click();
  await expect(page.locator("iframe")).toBeHidden();
  await browser.close();
});

test("a product's page opens in the frame, and a booking begun there is the frame's", async ({ page, shop }) => {
  await expect(await shop.desk.request.patch("/api/admin/shop", { data: { name: "云水旅行社" } })).toBeOK();
  const { frame, chat, order } = await openChat(page, shop.site.url);
  await frame.getByRole("link", { name: /丽江古城五日游/ }).click();
  await frame.getByRole("link", { name: "跟团游", exact: true }).click();
  await expect(frame.getByRole("heading", { level: 1 })).toHaveText("跟团游");
  await frame.getByRole("link", { name: /丽江古城五日游/ }).click();
  await frame.getByRole("button", { name: "咨询", exact: true }).click();
  await chat.reply.getByRole("link", { name: "丽江古城五日游" }).first().click();
  await frame.getByRole("link", { name: /¥3,680起/ }).click();
  await expect(frame.getByRole("list", { name: "价格" })).toContainText("¥3,680");
  await expectAccessible(page);
  await frame.getByRole("button", { name: /^预订/ }).click();
  await frame.getByRole("dialog").getByRole("button", { name: /^保留/ }).click();
  await expect(order).toContainText("¥3,680");
  expect(page.context().pages()).toHaveLength(1);
  expect(await page.context().cookies()).toMatchObject([{ partitionKey: "http://localhost" }]);
});

test("a reply from staff reaches the frame while it is open", async ({ page, shop: { site, desk } }) => {
  const { frame, chat } = await openChat(page, site.url);
  await chat.ask("转人工，我的电话是 13800138000");
  const { items } = await (await desk.request.get("/api/admin/inbox")).json();
  const data = { text: "您好，我是客服小王" };
  await expect(await desk.request.post(`/api/admin/inbox/${items[0].id}/messages`, { data })).toBeOK();
  await expect(frame.getByRole("log")).toContainText(data.text);
});

test("it works by keyboard, and is a guest's even where the desk's cookie reaches it", async ({ page, shop }) => {
  await signInAsOperator(page);
  await page.goto(shop.site.sameSiteUrl);
  const frame = frameOn(page);
  const chat = chatOn(page, frame);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(chat.composer).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(launcherOn(page)).toBeFocused();
  await expect(chat.composer).toBeHidden();
  await page.keyboard.press("Enter");
  await chat.ask("你好");
  expect(await (await page.request.get("/api/threads")).json()).toEqual({ threads: [] });

  await frame.getByRole("button", { name: "打开对话列表" }).click();
  const entrance = await windowFrom(page, frame.getByRole("link", { name: "登录或注册" }));
  await expect(entrance.getByRole("main")).toContainText("是管理员账号");
  await entrance.close();
  await frame.getByRole("button", { name: "在这里填写" }).click();
  await enterAccount(frame, OPERATOR.email, OPERATOR.password);
  await expect(frame.getByRole("dialog").getByRole("alert")).toContainText("管理员账号不能");
});
