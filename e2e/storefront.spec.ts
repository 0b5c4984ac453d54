import type { Page } from "@playwright/test";
import jsQR from "jsqr";
import sharp from "sharp";
import { addDays, dayIn } from "@/lib/platform/time";
import { expectAccessible } from "./accessible";
import { test as base, expect } from "./fixtures";
import { signInAsOperator } from "./operator";
import { ownServer } from "./server";

const test = base.extend({
  server: ownServer({ SAMPLE_DATA: "off" }),
});
test.describe.configure({ mode: "serial" });
test.use({ viewport: { width: 390, height: 800 } });

const inDays = (count: number) => addDays(dayIn(new Date(), "Asia/Shanghai"), count);
const [SHOP, TOUR, HOTEL] = ["云水旅行社", "滇西</script>环线3日游", "云水客栈"];
const tourRow = (days: number, prices: string) =>
  `DX/3,${TOUR},昆明,3,${inDays(days)},${prices},500,20,D1石林;D2洱海;D3返程,酒店和门票`;
const FILES = {
  tour: `编号,线路名称,出发城市,天数,团期,成人价,儿童价,单房差,定金,余位,行程安排,费用包含
${tourRow(20, "3280,1980,800")}
${tourRow(60, "4680,2680,1400")}
D1,石林一日游,昆明,1,${inDays(10)},280,,,,8,,`,
  hotel: `编号,名称,城市,房型,价格,库存,开始日期,结束日期
H1,${HOTEL},大理,海景大床房,380,5,${inDays(0)},${inDays(30)}
H1,${HOTEL},大理,海景大床房,880,5,${inDays(31)},${inDays(90)}`,
};

const picture = (background: string) =>
  sharp({ create: { width: 600, height: 400, channels: 3, background } })
    .png()
    .toBuffer();
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).first();
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).first();

const headers = { "content-type": "application/octet-stream" };

async function deskPathOf({ request }: Page, q: string) {
  const { items } = await (await request.get("/api/admin/products", { params: { q } })).json();
  return `/api/admin/products/${items[0].id}`;
}

async function expectSound(page: Page) {
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

test("the owner is led to brand the shop, and gets codes that lead to its pages", async ({ page, server }) => {
  test.slow();
  await signInAsOperator(page);
  for (const [kind, data] of Object.entries(FILES)) {
    const params = { name: `${kind}.csv`, options: JSON.stringify({ kind }) };
    await expect(await page.request.post("/api/admin/import", { params, data: Buffer.from(data) })).toBeOK();
  }
  await page.reload();
  await expect(page).toHaveTitle("智途");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("下一站，去哪里？");
  expect((await page.request.get("/hotels/H1")).status()).toBe(404);

  await page.goto("/admin");
  await link(page, "装修店铺").click();
  await page.getByLabel("名称", { exact: true }).fill(SHOP);
  await page.getByLabel("一句话介绍").fill("云南本地的小团和客栈");
  await page
    .getByLabel("上传标志")
    .setInputFiles({ name: "logo.png", mimeType: "image/png", buffer: await picture("gold") });
  await expect(button(page, "移除标志")).toBeVisible();
  await page.getByLabel("品牌色").fill("#ffe600");
  await page.getByLabel("电话").fill("0871-6000 1234");
  await page.getByLabel("微信号").fill("yunshui");
  await button(page, "添加营业时段").click();
  await page.getByLabel("周六").check();
  await button(page, "保存").click();
  await expect(page).toHaveTitle(`设置 · ${SHOP}`);
  await expectSound(page);

  const photos = [];
  for (const colour of ["teal", "coral"]) {
    photos.push(
      (await (await page.request.post("/api/admin/photos", { data: await picture(colour), headers })).json()).id,
    );
  }
  await expect(
    await page.request.patch(`${await deskPathOf(page, "环线")}/form`, { data: { form: { photos } } }),
  ).toBeOK();

  await page.goto("/admin/codes");
  await page.getByLabel("扫码后打开").selectOption({ label: `${TOUR} · 昆明` });
  await expect(page.getByRole("figure")).toContainText(TOUR);
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "下载图片").click()]);
  const { data, info } = await sharp(await download.path())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  expect(jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data).toBe(`${server.url}/tours/DX%2F3`);
  await expectSound(page);
});

test("a family goes from the home page to a tour, and holds its later departure", async ({ page, chat }) => {
  await expect(page).toHaveTitle(SHOP);
  await expect(page.locator("link[rel=icon]")).toHaveAttribute("href", /^\/api\/photos\//);
  await expect(page.locator("body")).not.toContainText(/智途|火车/, { useInnerText: true });
  await expect(page.getByRole("region", { name: "联系我们" })).toContainText(/yunshui.*周一至周六 09:00–18:00/);
  await expect(link(page, /环线/)).toContainText("¥3,280 起");
  await expect(link(page, /环线/).locator("img")).toHaveJSProperty("naturalWidth", 600);
  await expectSound(page);

  await link(page, /环线/).click();
  await expect(page.getByRole("main")).toContainText(/洱海.*酒店和门票.*定金每份¥500/);
  await link(page, "查看第 2 张照片").click();
  await expect(page.getByRole("img", { name: /，第 2 张照片/ })).toBeInViewport({ ratio: 0.9 });
  await link(page, /¥4,680起/).click();
  await expect(page.getByRole("list", { name: "价格" })).toContainText(/¥4,680.*¥2,680.*单房差 ¥1,400/);
  await expectSound(page);
  await page.getByRole("button", { name: /^预订/ }).click();
  const form = page.getByRole("dialog");
  await form.getByRole("button", { name: "增加" }).nth(1).click();
  await form.getByRole("combobox").selectOption("6");
  await form.getByRole("button", { name: "增加" }).nth(2).click();
  await form.getByRole("button", { name: /^保留/ }).click();
  await expect(chat.reply).toContainText(/合计\s*¥8,760/);
  await page.goBack();
  await expect(page.getByRole("list", { name: "价格" })).toContainText("¥4,680");
  await page.reload();
  await expect(page.locator("[aria-current=date]")).toContainText("余18");

  await link(page, "咨询").click();
  await expect(chat.reply.getByRole("link", { name: TOUR }).locator("img")).toHaveJSProperty("naturalWidth", 600);
  await expect(chat.log).toHaveAttribute("aria-busy", "false");
  await chat.ask("单房差多少钱");
  await expect(chat.reply).toContainText("¥1,400");
});

test.describe("in English", () => {
  test.use({ locale: "en-US" });

  test("a suggestion finds a hotel, whose page prices a stay across seasons and opens the chat", async ({
    page,
    chat,
  }) => {
    await expectSound(page);
    await chat.turn(() => page.getByRole("button", { name: /^Hotels in Dali/ }).click());
    await chat.reply.getByRole("link", { name: HOTEL }).click();
    await expect(page).toHaveTitle(`${HOTEL} · ${SHOP}`);
    await page.goto(`/hotels/H1?date=${inDays(30)}`, { waitUntil: "networkidle" });
    await page.getByLabel("Nights", { exact: true }).selectOption("2");
    await expect(page.getByRole("list", { name: "Prices" })).toContainText(/¥1,260.*¥380 \+ ¥880/);
    await expectSound(page);
    await link(page, "Ask").click();
    await expect(chat.card(/^Hotels/)).toContainText("¥1,260");
    await expect(chat.log).toHaveAttribute("aria-busy", "false");
    await chat.ask("Book it");
    await expect(chat.reply).toContainText(/Total\s*¥1,260/);
  });
});

test("a page is whole with no script, has a preview and structured data, and goes when paused", async ({
  browser,
  server,
  page: desk,
}) => {
  const userAgent = "Mozilla/5.0 (iPhone) Mobile/15E148 MicroMessenger/8.0.50";
  const page = await browser.newPage({ javaScriptEnabled: false, userAgent });
  await page.goto("/");
  await link(page, /环线/).click();
  await link(page, /¥4,680起/).click();
  await expect(page.getByRole("list", { name: "价格" })).toContainText("¥4,680");
  await expect(page.locator("a[target], a[download]")).toHaveCount(0);
  const preview = (name: string) => page.locator(`head meta[property="og:${name}"]`);
  await expect(preview("title")).toHaveAttribute("content", TOUR);
  await expect(preview("url")).toHaveAttribute("content", `${server.url}/tours/DX%2F3`);
  const image = await page.request.get(await preview("image").getAttribute("content"));
  expect(image.headers()["content-type"]).toBe("image/jpeg");
  const data = JSON.parse(await page.locator('script[type="application/ld+json"]').textContent());
  expect(data).toMatchObject({ name: TOUR, offers: [{ price: 3280 }, { price: 4680 }] });

  const sitemap = async () => (await page.request.get("/sitemap.xml")).text();
  expect(await sitemap()).toContain("/tours/D1<");
  await signInAsOperator(desk);
  await expect(
    await desk.request.put(`${await deskPathOf(desk, "石林一日游")}/state`, { data: { state: "paused" } }),
  ).toBeOK();
  for (const path of ["/tours/D1", "/tours/%00", "/hotels/DX%2F3"]) expect((await page.goto(path)).status()).toBe(404);
  expect(await sitemap()).not.toContain("/tours/D1<");
  await page.close();
});
