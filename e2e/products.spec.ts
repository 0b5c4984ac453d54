import { randomBytes } from "node:crypto";
import { test as base, expect } from "@playwright/test";
import sharp from "sharp";
import { addDays, dayIn } from "@/lib/platform/time";
import en from "../app/i18n/messages/desk.en.json" with { type: "json" };
import zh from "../app/i18n/messages/desk.zh.json" with { type: "json" };
import { expectAccessible } from "./accessible";
import { chatOn } from "./chat-page";
import { signInAsOperator } from "./operator";
import { ownServer, type Server } from "./server";

// A tour of the operator's hides the sample's, so these tests share a server of their own.
const test = base.extend<object, { server: Server }>({
  server: ownServer({}),
  baseURL: ({ server }, use) => use(server.url),
});

const MONTH = addDays(`${dayIn(new Date(), "Asia/Shanghai").slice(0, 7)}-01`, 31).slice(0, 7);
const RUNS = [
  {
    locale: "zh-CN",
    width: 390,
    words: zh.products,
    tour: ["线路名称", "大理洱海3日游", "出发城市", "昆明", "成人价（CNY）", "每团名额"],
    question: `${Number(MONTH.slice(5))}月12日昆明出发的旅游团`,
  },
  {
    locale: "en-US",
    width: 1280,
    words: en.products,
    tour: ["Name", "Li River 3-day tour", "Starts in", "Guilin", "Adult (CNY)", "Places a departure"],
    question: `tours in Guilin on ${MONTH}-12`,
  },
];

/** A photo as a phone takes it: over the limit on an upload, and lying on its side. */
function phonePhoto() {
  const noise = sharp(randomBytes(2400 * 1800 * 3), { raw: { width: 2400, height: 1800, channels: 3 } });
  return noise.withMetadata({ orientation: 6 }).jpeg({ quality: 100 }).toBuffer();
}

for (const { locale, width, words, tour, question } of RUNS) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width, height: 844 } });

    test("an owner makes a tour with a photo, prices a day, merges its twin and retires it", async ({
      page,
      context,
    }) => {
      test.slow();
      const [nameLabel, name, cityLabel, city, priceLabel, placesLabel] = tour;
      const sheet = page.getByRole("dialog");
      const button = (label) => page.getByRole("button", { name: label, exact: true });
      const box = (label) => sheet.getByLabel(label, { exact: true }).filter({ visible: true });
      const day = (number) =>
        sheet
          .getByRole("table")
          .getByRole("button")
          .nth(number - 1);
      const agree = (label) => page.getByRole("alertdialog").getByRole("button", { name: label, exact: true }).click();
      await signInAsOperator(page);
      await page.goto("/admin/products");

      await button(words.new).click();
      await box(nameLabel).fill(name);
      await box(priceLabel).fill("1800");
      await box(placesLabel).fill("12");
      await button(words.calendar.next).click();
      for (const number of [5, 12]) await day(number).click();
      const buffer = await phonePhoto();
      expect(buffer.length).toBeGreaterThan(4 * 1024 * 1024);
      await box(words.photos.add).setInputFiles([
        { name: "logo.svg", mimeType: "image/svg+xml", buffer: Buffer.from("<svg ></svg>") },
        { name: "lake.jpg", mimeType: "image/jpeg", buffer },
      ]);
      await expect(sheet.getByRole("alert")).toContainText(/logo.svg.*SVG/);
      const shape = (image: HTMLImageElement) => `${image.naturalWidth}×${image.naturalHeight}`;
      await expect.poll(() => sheet.locator("img").evaluate(shape), { timeout: 30_000 }).toMatch(/^(480×640|288×384)$/);
      await button(words.form.create).click();
      await expect(box(cityLabel)).toBeFocused();
      await expectAccessible(page);
      await box(cityLabel).fill(city);
      await button(words.form.create).click();
      await expect(sheet).toContainText(words.created);

      await day(12).click();
      await box(priceLabel).fill("2345");
      await expectAccessible(page);
      await button(words.calendar.apply).click();
      await expect(day(12)).toContainText("2345");
      await expect(day(5)).toContainText("1800");

      const chat = chatOn(await context.newPage());
      await chat.open();
      await chat.ask(question);
      await expect(chat.reply).toContainText(name);
      await expect(chat.reply).toContainText("2,345");

      await page.bringToFront();
      const data = Buffer.from(`name,city,days,date,price,stock\nTwin,${city},3,${MONTH}-19,1900,8`);
      const params = { name: "twin.csv", options: JSON.stringify({ kind: "tour" }) };
      await expect(await page.request.post("/api/admin/import", { params, data })).toBeOK();
      await box(words.tabs.more).check();
      await button("Twin").click();
      await button(words.merge.begin).click();
      await agree(words.merge.merge);
      await expect(sheet).toContainText(words.merge.none);
      await button(words.retire.begin).click();
      await expectAccessible(page);
      await agree(words.retire.title);
      await expect(page.getByText(words.empty)).toBeVisible();
      await chat.open();
      await chat.ask(question);
      await expect(chat.reply).not.toContainText(name);

      await page.goto("/admin/products?state=retired");
      await expect(page.getByRole("row", { name }).locator("img")).toBeVisible();
      await button(name).click();
      await button(words.restore).click();
      await box(words.tabs.calendar).check();
      await expect(day(19)).toContainText("1900");
      await box(words.tabs.more).check();
      await button(words.retire.begin).click();
      await agree(words.retire.title);
      await expect(sheet).toBeHidden();
    });
  });
}
