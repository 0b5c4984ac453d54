// A journey's arrival, from the cell to the offer.
import { expect, it } from "vitest";
import { arrivalClock } from "@/lib/travel/catalogue/describe";
import { toRows } from "@/lib/travel/catalogue/product";
import { toOffers } from "@/lib/travel/inventory/listing";
import { checkFile } from "@/test/import";

const HEADER = "Flight,From,To,Date,Departure time,Arrival time,Arrival date,Cabin,Price,Seats";
const check = (journey) => checkFile("flight", `${HEADER}\nZZ1,${journey},Economy,900,9`);

async function offerOn(date, journey, stored = {}) {
  const { drafts, faults } = await check(journey);
  expect(faults).toEqual([]);
  const { product, fares } = toRows("operator", drafts[0]);
  return toOffers({ product: { ...product, ...stored }, fares }, { date }, "en")[0];
}

it.each([
  ["2027-01-20", "2027-01-21T06:15:00+01:00", 480],
  ["2027-03-27", "2027-03-28T06:15:00+02:00", 420],
  ["2027-07-01", "2027-07-02T06:15:00+02:00", 480],
  ["2027-10-30", "2027-10-31T06:15:00+01:00", 540],
])("a night journey that leaves on %s arrives when the timetable says", async (date, end, minutes) => {
  expect(await offerOn(date, "Paris,Rome,,22:15,06:15+1,")).toMatchObject({ end, details: { minutes } });
});

it("keeps the arrival all summer when only one end changes its clocks", async () => {
  expect((await offerOn("2027-07-01", "PEK,LHR,,14:00,17:30,")).end).toBe("2027-07-01T17:30:00+01:00");
});

it("times a product that was stored with no arrival by its length", async () => {
  const offer = await offerOn("2027-03-27", "Paris,Rome,,22:15,06:15+1,", { endMinute: null });
  expect(offer).toMatchObject({ end: "2027-03-28T07:15:00+02:00", details: { minutes: 480 } });
});

it.each(["16:55-1,", "16:55 (-1),", "16:55 −1 day,", "前一天16:55,", "16:55,", "16:55,2027-02-09", "16:55 9 Feb,"])(
  "lands the day before, across the date line, as %s",
  async (arrival) => {
    const offer = await offerOn("2027-02-10", `HND,SFO,2027-02-10,00:30,${arrival}`);
    expect([offer.end, arrivalClock(offer)]).toEqual(["2027-02-09T16:55:00-08:00", "16:55 (-1)"]);
  },
);

it.each([
  ...["00:45 02 Jan", "00:45 02JAN", "00:45 (Jan 2)", "12:45 AM on 2nd January", "00:45 1月2日", "00:45 02/01"],
  ...["2 Jan 00:45", "1月2日 00:45", "01-02 00:45", "00:45 2028-01-02", "00:45 2 Jan 2028"],
])("takes the arrival's day from %s", async (arrival) => {
  const offer = await offerOn("2027-12-31", `PEK,CAN,2027-12-31,22:00,${arrival},`);
  expect([offer.end, arrivalClock(offer)]).toEqual(["2028-01-02T00:45:00+08:00", "00:45 (+2)"]);
});

it.each([
  ["2027-05-13,22:00,00:45 14 Jun,", "not within 8 days"],
  ["2027-05-13,22:00,00:45-1,", "not after the departure"],
  ["2027-05-13,22:00,00:45+1,2027-05-15", "does not fit the date of arrival"],
  [",22:00,00:45 14 May,", "the departure has none"],
  ["2027-05-13,22:00 12 May,00:45,", "not on the row's date"],
])("refuses %s", async (times, cause) => {
  expect((await check(`PEK,CAN,${times}`)).faults).toMatchObject([{ cause: expect.stringContaining(cause) }]);
});
