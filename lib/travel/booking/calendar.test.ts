import { expect, it } from "vitest";
import { hotel, PEOPLE, train, useShop } from "@/test/booking";
import { NOW } from "@/test/runtime";
import { findPlace } from "../places";
import { cancelOrder, toCalendar } from "./index";

const shop = useShop();

const linesOf = (order) => toCalendar(order, "en", NOW).replaceAll("\r\n ", "").split("\r\n");

it("gives a journey between zones as instants, and a stay as its local days", async () => {
  const seat = (await shop.sell(train({ place: findPlace("London"), to: findPlace("Paris") })))({ date: "2027-07-01" });
  const room = (await shop.sell(hotel({ place: findPlace("Auckland") })))({ endDate: "2027-01-22" });
  const lines = linesOf(await shop.book(await shop.person(), { [seat]: 1, [room]: 1 }));
  expect(lines.filter((line) => /^DT(START|END)/.test(line))).toEqual([
    "DTSTART:20270701T080000Z",
    "DTEND:20270701T090000Z",
    "DTSTART;VALUE=DATE:20270120",
    "DTEND;VALUE=DATE:20270123",
  ]);
  expect(lines.join()).not.toMatch(new RegExp(`SAMPLE|${PEOPLE[0].name}`));
});

it("updates the same event as an order is held and then canceled", async () => {
  const me = await shop.person();
  const hold = await shop.hold(me, (await shop.sell(train()))());
  const stateOf = (order) => linesOf(order).filter((line) => /^(UID|SEQUENCE|STATUS)/.test(line));
  const uid = `UID:${hold.id}-0@smartvoyage`;
  expect(stateOf(hold)).toEqual([uid, "SEQUENCE:0", "STATUS:TENTATIVE"]);
  expect(stateOf(await cancelOrder(shop.runtime, me, hold.id))).toEqual([uid, "SEQUENCE:2", "STATUS:CANCELLED"]);
});

it("labels the sample, and keeps a title's punctuation and line breaks as text", async () => {
  const title = { zh: "客栈", en: "Bed; board,\r\nEND:VEVENT" };
  const room = (await shop.sell(hotel({ title }), "sample"))({ endDate: "2027-01-21" });
  const lines = linesOf(await shop.book(await shop.guest(), room));
  expect(lines).toContain("SUMMARY:[SAMPLE – not a ticket] Bed\\; board\\,\\nEND:VEVENT Double");
  expect(lines.filter((line) => line === "END:VEVENT")).toHaveLength(1);
});
