import { addDays, dayIn } from "@/lib/platform/time";
import { duffel, duffelRow } from "../test/providers/duffel";
import { eventRow, ticketmaster } from "../test/providers/keyed";
import { kiwi, kiwiRow, trivago } from "../test/providers/keyless";
import { expectAccessible } from "./accessible";
import { expect, test as shared } from "./fixtures";
import { startServer } from "./server";

const DAY = addDays(dayIn(new Date(), "UTC"), 30);

/** One of the stand-ins' flights from London to New York, moved to a day and to China. */
function moved(row: object, day: string, from: string, to: string) {
  const text = JSON.stringify(row)
    .replaceAll("2027-01-09", day)
    .replace(/LHR|LGW/, from)
    .replace("JFK", to);
  return JSON.parse(text.replace(/Europe\/London|America\/New_York/g, "Asia/Shanghai").replace("GBP", "CNY"));
}

const test = shared.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const services = await Promise.all([duffel(), kiwi(), trivago(), ticketmaster()]);
      services[0].rows = [moved(duffelRow(), DAY, "PVG", "PEK")];
      services[1].rows = [moved(kiwiRow(), addDays(DAY, 2), "PEK", "PVG")];
      const on = (localTime: string) => ({ ...eventRow().dates, start: { localDate: addDays(DAY, 1), localTime } });
      services[3].rows = [
        eventRow(0, { dates: on("21:00:00") }),
        eventRow(1, { dates: on("19:00:00"), priceRanges: undefined }),
      ];
      const server = await startServer(Object.assign({}, ...services.map(({ settings }) => settings)));
      await use(server);
      await server.stop();
      for (const service of services) service.stop();
    },
    { scope: "worker", timeout: 300_000 },
  ],
});

test("Book all links to what is sold elsewhere, and holds a supplier's flight by itself", async ({ page, chat }) => {
  await chat.ask(`${DAY}从上海坐飞机去北京玩三天，要保险，帮我安排行程`);
  const bookAll = chat.replies.first().getByRole("button", { name: "一键预订" });
  const lines = (name: RegExp) => page.getByRole("dialog").getByRole("list", { name }).getByRole("listitem");
  await bookAll.click();
  const links = lines(/需到商家购买/).getByRole("link");
  await expect(links.first()).toHaveAttribute("href", /trivago\.com/);
  await expect(links.last()).toHaveAttribute("href", /kiwi\.com/);
  await expect(lines(/一并保留/)).toHaveText([/示例/]);
  await expectAccessible(page);

  await chat.turn(() =>
    lines(/逐个下单/)
      .getByRole("button")
      .click(),
  );
  await expect(chat.card(/^订单 SV-/)).toContainText("ZZ100");
  await bookAll.click();
  await expect(lines(/逐个下单/)).toContainText("已在订单");
  await chat.turn(() => page.getByRole("button", { name: "保留 15 分钟" }).click());
  await expect(chat.card(/^订单 SV-/).getByRole("timer")).toBeVisible();
  await expect(chat.card(/^订单 SV-/)).not.toContainText("ZZ100");
});

test("a show with no price is a numbered row in its place, with its time, hall and link", async ({ page, chat }) => {
  await chat.ask(`${addDays(DAY, 1)}伦敦的演唱会`);
  const card = chat.card(/^演唱会/);
  await expect(card).toContainText(/1.*night 1.*19:00.*Dock Hall.*票价未公布.*2.*night 0.*£45\.50/);
  await expect(card.getByRole("link", { name: "查看票价并购买" })).toHaveAttribute("href", /ticketmaster.*event\/1$/);
  await expectAccessible(page);
});
