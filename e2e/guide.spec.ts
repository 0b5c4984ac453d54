import { wikivoyage } from "../test/providers/wikivoyage";
import { expectAccessible } from "./accessible";
import { expect, test as shared } from "./fixtures";
import { START_MS, startServer } from "./server";

const test = shared.extend({
  server: [
    async ({ weather }, use) => {
      const guide = await wikivoyage();
      const server = await startServer({ ...guide.settings, OPEN_METEO_URL: weather.url });
      await use(server);
      await server.stop();
      guide.stop();
    },
    { scope: "worker", timeout: START_MS },
  ],
});

test.use({ viewport: { width: 390, height: 844 } });

test("entry rules are dated, credited and linked, and another topic is a tap away", async ({ page, chat }) => {
  await chat.ask("去日本要签证吗");
  const card = chat.card(/当地指南/);
  await expect(card).toContainText("中国大陆的旅客需要");
  await expect(card.getByRole("heading", { level: 4 })).toHaveText(["日本 › 抵达 › 签证"]);
  await expect(card).toContainText(/页面最后编辑于2026年11月20日.*使领馆/);
  await expect(card.getByRole("link", { name: /签证/ }).first()).toHaveAttribute(
    "href",
    /^https:\/\/zh\.wikivoyage\.org\/wiki\//,
  );
  await expect(card.getByRole("link", { name: "CC BY-SA 4.0" })).toBeVisible();
  await expectAccessible(page);

  await chat.turn(() => card.getByRole("button", { name: "电话与上网" }).click());
  await expect(card).toContainText(/英文版原文.*SIM cards/);
});

test("a trip abroad has the guide's sights with no invented price, places to eat and a leg of one's own", async ({
  page,
  chat,
}) => {
  await chat.ask("下周三从上海去东京玩五天，回程机票我自己买");
  await chat.reply.getByRole("tab").last().click();
  await expect(chat.reply.getByRole("listitem").filter({ hasText: "东京 → 上海" })).toContainText("自行安排");
  await chat.reply.getByRole("tab", { name: /第\s*3\s*天/ }).click();
  await expect(chat.reply.getByRole("list", { name: "附近吃什么" })).toBeVisible();
  await expect(chat.reply).toContainText("部分景点的门票");
  const clocks = chat.reply.getByRole("tabpanel").locator("time:not(:empty)");
  const lines = await clocks.evaluateAll((all) =>
    all.map((clock) => {
      const range = document.createRange();
      range.selectNodeContents(clock);
      return range.getClientRects().length;
    }),
  );
  expect(new Set(lines)).toEqual(new Set([1]));
  await expect(chat.reply.getByRole("link", { name: "摘自 Wikivoyage" }).first()).toBeVisible();
  await expectAccessible(page);
});
