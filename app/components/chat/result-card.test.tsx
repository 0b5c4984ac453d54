import { NextIntlClientProvider } from "next-intl";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, it } from "vitest";
import messages from "@/app/i18n/messages/en.json";
import { RAIL_AGES } from "@/lib/travel/catalogue/ages";
import { trainOffer } from "@/test/offers";
import { SkillsProvider } from "../skills";
import { ResultCard } from "./result-card";

const ferry = {
  id: "ferry",
  title: { zh: "轮渡", en: "Ferries" },
  args: {},
  picks: {},
  fields: [
    { name: "pier", label: "Pier" },
    { name: "leaves", label: "Leaves" },
    { name: "fare", label: "Fare" },
    { name: "note", label: "Note" },
  ],
};

function draw(skill, items, sources = ["operator"], args = undefined) {
  return renderToStaticMarkup(
    <NextIntlClientProvider locale="en" messages={messages} timeZone="UTC" now={new Date("2027-05-01T00:05:00Z")}>
      <SkillsProvider skills={[ferry]}>
        <ResultCard
          result={{ stepId: "s1", skill, sources, asOf: "2027-05-01T00:00:00Z", items }}
          step={args && { args }}
        />
      </SkillsProvider>
    </NextIntlClientProvider>,
  );
}

const words = (html) => html.replace(/(<[^>]+>)+/g, " ");

describe("a skill with no card of its own", () => {
  it("shows the fields of its schema that have a value, in order, with the source and age", () => {
    const fare = { amount: 3550, currency: "CNY" };
    const item = {
      secret: "x9",
      fare,
      leaves: "2027-05-01T09:10:00+08:00",
      pier: { id: "1", name: "Xiamen" },
      note: null,
    };
    expect(words(draw("ferry", [item]))).toBe(
      " Ferries 1 result Pier Xiamen Leaves Sat, May 1 09:10 Fare ¥35.50 From this site’s own inventory Updated 5 minutes ago ",
    );
  });

  it("falls back on an item's own keys when the skill is no longer known", () => {
    expect(words(draw("balloon", [{ height: 300 }]))).toContain("balloon 1 result height 300");
  });

  it("keeps markup in a value as text", () => {
    expect(draw("ferry", [{ note: "<img src=x>" }])).toContain("&lt;img src=x&gt;");
  });
});

describe("a timetable", () => {
  it("gives each time in its place's own offset, and marks an arrival on the next day", () => {
    const overnight = trainOffer({ start: "2027-05-01T22:15:00+08:00", end: "2027-05-02T06:40:00+07:00" });
    expect(words(draw("train", [overnight]))).toMatch(/Departs 22:15 .* Arrives 06:40 \+1 /);
  });

  it("tells sold out from a stock that is not known", () => {
    expect(draw("train", [trainOffer({ available: 0 })])).toContain("Sold out");
    expect(words(draw("train", [trainOffer({ available: null })]))).not.toMatch(/Sold out|left/);
  });

  it("says that sample data is not real", () => {
    expect(words(draw("train", [trainOffer()], ["sample"]))).toMatch(/Sample data.*not real/);
    expect(draw("train", [trainOffer()])).not.toContain("Sample data");
  });

  it("links only to https on the vendor's own sites, and credits the vendor", () => {
    const linksOf = (url, more = {}) => {
      const html = draw("train", [trainOffer({ source: "china-rail", url, ...more })], ["china-rail"]);
      return [...html.matchAll(/href="(.*?)"/g)].map(([, href]) => href);
    };
    const [own, credit] = ["https://kyfw.12306.cn/1", "https://www.12306.cn"];
    expect(linksOf(own)).toEqual([own, credit]);
    expect(linksOf(own, { available: 0, waitlist: true })).toEqual([own, credit]);
    const others = [
      "http://12306.cn/",
      "https://not12306.cn/",
      "https://12306.cn.example/",
      "https://12306.cn@a.example/",
      "data:,1",
    ];
    for (const url of others) expect(linksOf(url)).toEqual([credit]);
    expect(linksOf(own, { source: "kiwi" })).toEqual([credit]);
  });
});

describe("a fare", () => {
  const yuan = (units) => ({ amount: units * 100, currency: "CNY" });
  const seat = trainOffer({ price: yuan(100), childPrice: yuan(50), infantPrice: yuan(0), ages: RAIL_AGES });
  const wordsFor = (offer, args) => words(draw(offer.kind, [offer], ["operator"], args)).replace(/ +/g, " ");

  it("gives a family's total, and what children pay at which ages", () => {
    expect(wordsFor(seat, { count: 4, children: [3, 8] })).toContain("¥100 ¥250 for 4 Age 6–13 ¥50 Under 6 free");
    expect(wordsFor(seat, { count: 2, children: [null] })).toContain("about ¥150 for 2");
    expect(wordsFor(seat, {})).toMatch(/prices per adult.*¥100 12 left/);
  });

  it("says how many rooms a total is for, and that nights which differ are averaged", () => {
    const details = { city: { name: "Hangzhou" }, nights: 3, sleeps: 2, amenities: [], perNight: yuan(400) };
    const room = { ...trainOffer(), kind: "hotel", price: yuan(1200), rates: [300, 300, 600].map(yuan), details };
    expect(wordsFor(room, { count: 3 })).toContain("On average ¥400 /night ¥2,400 for 2 rooms By night: ¥300×2 + ¥600");
    expect(wordsFor(room, {})).toContain("¥1,200 for 1 room");
  });
});

it.each([
  ["+86 10-6512 3456", "tel:+861065123456"],
  ["（0571）8888 1234 转 12 / 13800138000", "tel:057188881234"],
  ["Ask at the gate", undefined],
])("dials the first number of %s", (phone, href) => {
  const details = {
    city: { name: "Hangzhou" },
    nights: 1,
    sleeps: 2,
    amenities: [],
    perNight: trainOffer().price,
    phone,
  };
  const html = draw("hotel", [{ ...trainOffer(), kind: "hotel", details }]);
  expect(words(html)).toContain(phone);
  expect(/href="(.*?)"/.exec(html)?.[1]).toBe(href);
});

it("shows a dash for a weather reading that is missing, and credits Open-Meteo", () => {
  const readings = { temperature: -0.3, feelsLike: null, humidity: 61, windKmh: null };
  const now = {
    kind: "now",
    city: "Oslo",
    time: "2027-05-01T02:00:00+02:00",
    sky: "clear",
    daylight: false,
    ...readings,
  };
  const html = draw("weather", [now], ["open-meteo"]);
  expect(words(html)).toContain("Now, 02:00 local time 0°C Clear Feels like – Humidity 61% Wind –");
  expect(html).toContain('href="https://open-meteo.com"');
});
