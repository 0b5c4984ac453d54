import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { dayIn } from "@/lib/platform/time";
import { updateShop } from "@/lib/travel/shop";
import { readProductPage } from "@/lib/travel/storefront/product-page";
import { readShelves } from "@/lib/travel/storefront/shelves";
import { startChat } from "@/test/chat";
import { importText } from "@/test/import";
import { openTestRuntime } from "@/test/runtime";
import { askAbout, searchFor, suggestionsFor } from "./suggestions";

const FILES = {
  tour: `name,city,days,date,price,stock
滇西环线5日游,昆明,5,2027-02-07,3280,20
滇西环线5日游,昆明,5,2027-03-07,2980,20
滇西环线5日游（无购物，不含机票）,昆明,5,2027-02-07,3980,20
Old Town Walk,Lijiang,1,2027-09-01,200,8
明年的极光团,哈尔滨,3,2028-06-01,5000,8
满员的团,三亚,2,2027-01-20,900,0`,
  hotel: `name,city,room,price,stock,开始日期,结束日期,评分
云水客栈,大理,大床房,380,5,2027-02-01,2027-06-30,4.1
云水客栈二店,大理,双床房,280,5,2027-02-01,2027-06-30,4.9`,
  car: "name,city,price,stock\nCorolla,昆明,200,3",
  concert: "artist,city,venue,start,price,stock\n山风乐队,昆明,体育馆,2027-03-01 19:30,380,100",
  train: "车次,出发站,到达站,出发时间,到达时间,座位类型,价格,余票\nD8672,昆明,大理,08:00,10:10,二等座,145,50",
  flight: "航班号,出发城市,到达城市,出发时间,到达时间,舱位,价格,余票\nMU5901,昆明,丽江,07:30,08:30,经济舱,600,20",
  insurance: "name,price\n安心保,10",
};

let runtime;
let today;
beforeAll(async () => {
  runtime = await openTestRuntime();
  today = dayIn(runtime.now(), "Asia/Shanghai");
  await updateShop(runtime, { userId: "operator", channel: "desk" }, { name: "云水旅行社", showSample: false });
  for (const [kind, file] of Object.entries(FILES)) {
    expect((await importText(runtime, kind, file)).loaded, kind).toBe(file.split("\n").length - 1);
  }
});
afterAll(() => runtime.close());

async function found({ text, request }, locale) {
  const { items } = await (await startChat(runtime)).say(text, { request, locale });
  return items.filter(({ source, available }) => source === "operator" && available !== 0);
}

describe.each(["zh", "en"] as const)("in %s", (locale) => {
  it("suggests each kind that the shop sells, and every suggestion finds it, tapped or typed", async () => {
    const shelves = await readShelves(runtime, locale);
    const ofAll = suggestionsFor(shelves, today, locale);
    expect(ofAll.map(({ request }) => request.skill).sort()).toEqual(Object.keys(FILES).sort());
    const ofTours = suggestionsFor(shelves.slice(0, 1), today, locale);
    expect(ofTours.map(({ request }) => request.skill)).toEqual(Array(4).fill("tour"));
    for (const { text, request } of [...ofAll, ...ofTours]) {
      expect.soft((await found({ text, request }, locale))[0]?.kind, `tapped: ${text}`).toBe(request.skill);
      expect.soft((await found({ text }, locale))[0]?.kind, `typed: ${text}`).toBe(request.skill);
    }
  });

  it("finds the very product of each card, and leads with the one that is asked about", async () => {
    const items = (await readShelves(runtime, locale)).flatMap((shelf) => shelf.items).filter(({ next }) => next);
    expect(items).toHaveLength(11);
    for (const { offer } of items) {
      const codes = (await found(searchFor(offer, today, locale), locale)).map(({ code }) => code);
      expect.soft(codes, offer.title).toContain(offer.code);
      if (offer.kind !== "tour" && offer.kind !== "hotel") continue;
      const { lead } = await readProductPage(runtime, offer, { nights: 2 }, locale);
      for (const isDayChosen of [true, false]) {
        const [first] = await found(askAbout(lead, isDayChosen, today, locale), locale);
        expect.soft(first?.id, offer.title).toBe(lead.id);
      }
    }
  });
});
