import { sql } from "drizzle-orm";
import sharp from "sharp";
import { beforeEach, describe, expect, it } from "vitest";
import { fares, products } from "@/db/schema/inventory";
import { AuditQuery, listWrites } from "@/lib/identity/audit/list";
import { cancelOrder, confirmOrder, holdChange, readOrder } from "@/lib/travel/booking";
import { readOffer } from "@/lib/travel/inventory/read-offer";
import { addPhoto } from "@/lib/travel/photos/store";
import { searchOffers } from "@/lib/travel/search";
import { mergedInto } from "@/lib/travel/storefront/product-page";
import { DAY, peopleOf, useShop, yuan } from "@/test/booking";
import { importText } from "@/test/import";
import { cancelDeparture, quoteDeparture } from "../departures/cancel";
import { DepartureQuery, listDepartures } from "../departures/list";
import { editProduct } from "../desk/edit-product";
import { ProductQuery, searchProducts } from "../desk/products";
import { setTerms, TermsEdit } from "../desk/terms";
import { templateFor } from "../import";
import { CalendarEdit, editCalendar, readCalendar } from "./calendar";
import { EMPTY_RATE, EVERY_DAY, emptyForm, FIELDS } from "./form";
import { MergeRequest, mergeProducts } from "./merge";
import { openForm } from "./open-form";
import { setSaleState } from "./sale-state";
import { createProduct, FormEdit, NewProduct, saveForm } from "./save-form";

const shop = useShop();
let desk;
beforeEach(async () => {
  await shop.runtime.db.execute(sql`truncate import_aliases, photos`);
  desk = await shop.operator();
});

const LATER = "2027-02-07";
const TOURS = `线路名称,出发城市,途经,团期,成人价,儿童价,单房差,定金,库存,出发时间,行程安排
云南3日游,昆明,大理,${DAY},3000,2000,800,500,10,09:00,D1接机;D2洱海;D3送机
云南3日游,昆明,大理,2027-01-27,3000,2000,800,500,10,07:30,
云南3日游,昆明,大理,${LATER},4000,2500,900,500,10,09:00,`;
const hotels = (name = "云舍客栈", room = "大床房", price = 300, last = "2027-03-31") =>
  `名称,城市,房型,价格,库存,开始日期,结束日期\n${name},大理,${room},${price},3,2027-01-01,${last}`;

const tours = (...lines) => ["线路名称,出发城市,票种,团期,成人价,库存", ...lines].join("\n");
const stoneForest = (days, price = 300, option = "标准团") => `石林一日游,昆明,${option},${days},${price},10`;
const WEDNESDAYS = "1月1日-2月28日每周三";

const named = (zh) => ({ zh, en: "" });
const list = async (query = {}) => (await searchProducts(shop.runtime, ProductQuery.parse(query), "zh")).items;
const idOf = async (q) => (await list({ q }))[0].id;
const open = async (q?) => openForm(shop.runtime, await idOf(q), "zh");
const create = (kind, form) =>
  createProduct(shop.runtime, desk, NewProduct.parse({ kind, form: { ...emptyForm(kind), ...form } }), "en");
async function edit(change, q?) {
  const { id, form, version } = await open(q);
  return saveForm(shop.runtime, desk, id, FormEdit.parse({ form: change(form), version }), "zh");
}
const onDays = async (change, q?) => editCalendar(shop.runtime, desk, await idOf(q), CalendarEdit.parse(change));
const merge = async (kept, other, more = {}) =>
  mergeProducts(shop.runtime, desk, await idOf(kept), MergeRequest.parse({ other: await idOf(other), ...more }), "zh");
const setState = async (state, q?) => setSaleState(shop.runtime, desk, await idOf(q), state);
async function load(kind, text, options = {}) {
  const report = await importText(shop.runtime, kind, text, options);
  expect(report.faults).toEqual([]);
  return report;
}
const search = async (query) => (await searchOffers(shop.runtime, query, "zh")).items;
const tourOn = async (date, more = {}) => (await search({ kind: "tour", city: "昆明", date, ...more }))[0];
const rooms = (date = DAY, endDate = "2027-01-21", more = {}) =>
  search({ kind: "hotel", city: "大理", date, endDate, ...more });
const departures = async () => (await tourOn()).details.departures.map(({ date, price }) => [date, price.amount / 100]);
const actions = async () => (await listWrites(shop.runtime.db, AuditQuery.parse({}))).items.map(({ action }) => action);
async function photo() {
  const bytes = await sharp({ create: { width: 8, height: 8, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  return (await addPhoto(shop.runtime, bytes)).id;
}
async function rows() {
  const { db } = shop.runtime;
  const ownFares = await db.select().from(fares).orderBy(fares.id);
  return [await db.select().from(products).orderBy(products.id), ownFares.map(({ importedUnits: _, ...fare }) => fare)];
}

describe("the form", () => {
  const rate = { ...EMPTY_RATE, price: "3000", stock: "10", when: { dates: [DAY] } };
  const tour = { name: named("云南3日游"), cells: { city: "昆明" }, rates: [rate] };

  it("stores a new tour just as a sheet would, which a later file then updates", async () => {
    const photos = [await photo()];
    const cells = { city: "昆明", visits: "大理", start: "09:00" };
    const rates = [{ ...rate, childPrice: "2000", single: "800", deposit: "500" }];
    expect(await create("tour", { ...tour, cells, rates, programme: ["接机", "洱海", "送机"], photos })).toMatchObject({
      faults: [],
    });
    const typed = await rows();
    expect(await load("tour", TOURS.split("\n").slice(0, 2).join("\n"))).toMatchObject({ new: 0, updated: 1 });
    expect(await rows()).toEqual(typed);
    await load("tour", TOURS);
    expect(await list()).toMatchObject([{ ahead: 3, photoId: photos[0], firstDay: DAY }]);
    expect(await actions()).toContain("product.create");
  });

  it.each(Object.keys(FIELDS))("changes nothing of an imported %s that is saved as it was opened", async (kind) => {
    await load(kind, templateFor(kind, "zh", "2027-01-08"));
    const before = await rows();
    for (const { id } of await list()) {
      for (const locale of ["zh", "en"]) {
        const { form, version } = await openForm(shop.runtime, id, locale);
        expect((await saveForm(shop.runtime, desk, id, FormEdit.parse({ form, version }), locale)).faults).toEqual([]);
      }
    }
    expect(await rows()).toEqual(before);
    expect(await actions()).toEqual(["inventory.import"]);
  });

  it.each(Object.keys(FIELDS))("makes a %s that its sheet then updates", async (kind) => {
    const sheet = templateFor(kind, "zh", "2027-01-08");
    await load(kind, sheet);
    const forms = await Promise.all((await list()).map(({ id }) => openForm(shop.runtime, id, "zh")));
    await shop.runtime.db.execute(sql`truncate products cascade`);
    for (const { form } of forms) {
      const code = sheet.includes(form.cells.code) ? form.cells.code : "";
      expect((await create(kind, { ...form, cells: { ...form.cells, code } })).faults).toEqual([]);
    }
    await load(kind, sheet);
    expect(await list()).toHaveLength(forms.length);
  });

  it("names each field that is wrong, and saves nothing", async () => {
    const faultsOf = async (form) =>
      (await create("tour", { ...tour, ...form })).faults.map(({ field, rate }) => [field, rate]);
    const bad = { ...rate, price: "about 5", when: { dates: [] } };
    expect(await faultsOf({ name: named(""), cells: { city: "云南" }, rates: [rate, bad] })).toEqual([
      ["name", undefined],
      ["city", undefined],
      ["price", 1],
      ["when", 1],
    ]);
    expect(await faultsOf({ name: named("洱海游") })).toEqual([["days", undefined]]);
    expect(await faultsOf({ rates: [{ ...rate, deposit: "3001" }] })).toEqual([["deposit", 0]]);
    expect(await faultsOf({ rates: [{ ...rate, name: named("儿童票") }] })).toEqual([["seat", 0]]);
    expect(await faultsOf({ rates: [{ ...rate, when: { dates: ["2027-01-01"] } }] })).toEqual([["when", 0]]);
    expect(await faultsOf({ rates: [rate, { ...rate, price: "5", when: EVERY_DAY }] })).toEqual([["when", 1]]);
    expect(await faultsOf({ childFrom: "12", adultFrom: "6" })).toEqual([["adultFrom", undefined]]);
    expect(await list()).toEqual([]);
    await create("tour", tour);
    expect(await faultsOf({})).toEqual([["name", undefined]]);
  });

  it("edits all of a tour's departures at once, and leaves each what is its own", async () => {
    await load("tour", TOURS);
    const { form } = await open();
    expect(form.rates.map(({ price, when }) => [price, when.dates.length])).toEqual([
      ["3000", 2],
      ["4000", 1],
    ]);
    const lin = await shop.person();
    const order = await shop.book(lin, (await tourOn(DAY)).id);
    const extras = [{ name: named("索道"), price: "180" }];
    await edit(({ cells, rates: [low] }) => ({
      name: named("苍山观星3日游"),
      cells: { ...cells, meeting: "南门" },
      childFrom: "3",
      rates: [{ ...low, price: "3200", deposit: "0", extras, when: { dates: [DAY, "2027-01-27", "2027-03-01"] } }],
    }));
    expect(await departures()).toEqual([
      [DAY, 3200],
      ["2027-01-27", 3200],
      ["2027-03-01", 3200],
    ]);
    const [found] = await search({ kind: "tour", query: "观星", date: "2027-01-27" });
    expect(found).toMatchObject({ ages: { childFrom: 3 }, details: { meeting: "南门", startTime: "07:30" } });
    expect([found.extras.length, found.terms.deposit]).toEqual([2, undefined]);
    expect(await tourOn(DAY)).toMatchObject({ available: 9 });
    expect((await readOrder(shop.runtime, lin, order.id)).total).toEqual(yuan(3000));
    expect((await actions()).filter((action) => action === "product.price")).toHaveLength(1);

    for (const name of ["苍山观星3日游", "云南3日游"]) {
      expect(await load("tour", TOURS.replaceAll("云南3日游", name))).toMatchObject({ new: 0 });
      expect((await departures()).map(([day]) => day)).toEqual([DAY, "2027-01-27", "2027-03-01"]);
    }
  });

  it("keeps what is sold: no fewer places, no lost day, and the same room under a new name", async () => {
    await load("hotel", hotels());
    await shop.book(await shop.person(), { [(await rooms())[0].id]: 2 });
    const withRate = (change) => edit(({ rates: [one] }) => ({ rates: [{ ...one, ...change }] }));
    await expect(withRate({ stock: "1" })).rejects.toThrow("2 are sold");
    await expect(withRate({ when: { ...EVERY_DAY, firstDay: LATER } })).rejects.toThrow("cannot be removed");
    await withRate({ name: named("海景房"), stock: "5" });
    expect(await rooms()).toMatchObject([{ seatName: "海景房", available: 3 }]);
    await load("hotel", hotels("云舍客栈", "海景房", 350));
    expect(await rooms()).toMatchObject([{ price: yuan(350), available: 3 }]);
    await edit(({ rates: [one] }) => ({ rates: [one, { ...one, seat: undefined, name: named("大床房") }] }));
    expect((await rooms()).map(({ available }) => available).sort()).toEqual([3, 5]);
  });

  it("refuses rates that were opened before another change, and a name that is another product's", async () => {
    await load("hotel", hotels());
    await load("hotel", hotels("山居"));
    const { id, form, version } = await open("云舍");
    await load("hotel", hotels("云舍客栈", "大床房", 350));
    await expect(saveForm(shop.runtime, desk, id, { form, version }, "zh")).rejects.toMatchObject({ code: "conflict" });
    expect((await edit(() => ({ name: named("山居") }), "云舍")).faults).toMatchObject([{ field: "name" }]);
  });

  it.each(["", "07:30"])("charges only a new person when a booked season has become dates (%s)", async (start) => {
    await load("tour", tours(stoneForest(WEDNESDAYS)));
    const terms = { fees: [{ hoursBefore: 0, charge: { percent: 50 } }] };
    await setTerms(shop.runtime, desk, TermsEdit.parse({ kind: "tour", terms }));
    const lin = await shop.person();
    const order = await shop.book(lin, { [(await tourOn(DAY)).id]: 2 });
    await edit(({ cells, rates: [one] }) => ({
      cells: { ...cells, start },
      rates: [{ ...one, price: "400", when: { dates: [DAY, "2027-01-27"] } }],
    }));
    const change = (request) => holdChange(shop.runtime, lin, order.id, request, "zh");
    expect(await change({ count: 3 })).toMatchObject({ total: yuan(1000), replaces: { fee: yuan(0) } });
    expect(await change({ date: "2027-01-27" })).toMatchObject({ total: yuan(800), replaces: { fee: yuan(300) } });
  });

  it("edits a product whose first name is lost", async () => {
    await load("hotel", hotels());
    await editProduct(shop.runtime, desk, await idOf(), { title: { zh: "别院", en: "Annex" } });
    await edit(({ rates: [one] }) => ({ rates: [{ ...one, price: "310" }] }));
    await load("hotel", hotels());
    expect(await rooms()).toMatchObject([{ price: yuan(300) }]);
  });
});

describe("the calendar", () => {
  it("prices a stay night by night, within a search's limit, and through an import", async () => {
    await load("hotel", hotels());
    const lin = await shop.person();
    const [{ id }] = await rooms(DAY, "2027-01-23");
    const order = await shop.book(lin, id);
    await onDays({ days: ["2027-01-21"], price: 500, places: 2 });
    await onDays({ days: [LATER], price: 99.5 });
    await load("hotel", hotels("云舍客栈", "大床房", 320));
    expect(await rooms(DAY, "2027-01-23")).toMatchObject([{ rates: [yuan(320), yuan(500), yuan(320)], available: 1 }]);
    expect(await rooms("2027-01-21", "2027-01-23")).toMatchObject([{ price: yuan(820) }]);
    expect((await shop.hold(await shop.person(), id)).total).toEqual(yuan(1140));
    expect((await readOrder(shop.runtime, lin, order.id)).total).toEqual(yuan(900));
    expect(await rooms(LATER, "2027-02-08", { maxPrice: yuan(100) })).toMatchObject([{ price: yuan(99.5) }]);
    expect(await rooms("2027-01-21", "2027-01-22", { maxPrice: yuan(400) })).toEqual([]);

    await expect(onDays({ days: [DAY, "2027-01-19"], places: 1 })).rejects.toThrow("2 are sold");
    const { days } = await readCalendar(shop.runtime, await idOf(), undefined, "zh");
    expect(days.slice(18, 21).map(({ fares: [one] }) => [one.places, one.sold, one.isOwn])).toEqual([
      [3, 0, false],
      [3, 2, false],
      [2, 2, true],
    ]);
    await onDays({ days: ["2027-01-21"], reset: true });
    expect(await rooms("2027-01-21", "2027-01-22")).toMatchObject([{ price: yuan(320), available: 1 }]);
  });

  it("drops a day's price when a file gives the day its own row, unless that row was removed", async () => {
    await load("tour", tours(stoneForest(WEDNESDAYS)));
    await onDays({ days: [DAY, "2027-02-03"], price: 250 });
    const file = tours(stoneForest("2月1日-2月28日每周三"), stoneForest(DAY, 400));
    await load("tour", file);
    expect((await shop.hold(await shop.person(), (await tourOn(DAY)).id)).total).toEqual(yuan(400));
    expect(await tourOn("2027-02-03")).toMatchObject({ price: yuan(250) });

    await edit(({ rates: [one] }) => ({ rates: [{ ...one, when: EVERY_DAY }] }));
    await onDays({ days: [DAY], price: 260 });
    await setState("paused");
    await load("tour", tours(stoneForest(DAY, 400)));
    await setState("on_sale");
    expect(await tourOn(DAY)).toMatchObject({ price: yuan(260) });
  });

  it("drops a day's price when the fare changes its currency", async () => {
    await load("hotel", hotels());
    await onDays({ days: [DAY], price: 500 });
    await edit(({ rates: [one] }) => ({ rates: [{ ...one, price: "40", currency: "USD" }] }));
    expect(await rooms()).toMatchObject([{ price: { amount: 4000, currency: "USD" } }]);
  });

  it("gives a weekly tour's day its prices in every list and quote", async () => {
    await load("tour", "线路名称,出发城市,班期,成人价,儿童价,定金,库存\n石林一日游,昆明,周三,300,200,100,10");
    await onDays({ days: [DAY, "2027-01-21"], price: 250, childPrice: 120 });
    expect((await departures()).slice(0, 3)).toEqual([
      ["2027-01-13", 300],
      [DAY, 250],
      ["2027-01-27", 300],
    ]);
    for (const more of [{ maxPrice: yuan(260) }, { sort: "cheapest" }])
      expect((await tourOn(undefined, more)).start).toContain(DAY);
    const family = { [(await tourOn(DAY)).id]: { count: 2, children: [6] } };
    expect((await shop.hold(await shop.person(), family)).total).toEqual(yuan(370));
    await expect(onDays({ days: [DAY], price: 50 })).rejects.toThrow("deposit");
    await expect(onDays({ days: ["2027-01-21"], price: 50 })).rejects.toThrow("Add them first");
    await expect(onDays({ days: ["2027-01-06"], price: 500 })).rejects.toThrow("has passed");
    await onDays({ days: ["2027-01-27"], departure: "remove" });
    expect((await readOffer(shop.runtime, Object.keys(family)[0].replace(DAY, "2027-01-27"), "zh")).available).toBe(0);
  });

  it("adds and removes departures, which an import neither doubles nor brings back", async () => {
    await load("tour", TOURS);
    await onDays({ days: ["2027-02-08", DAY], departure: "add", places: 6 });
    await onDays({ days: ["2027-01-27"], departure: "remove" });
    await onDays({ days: [DAY], price: 2800 });
    expect(await departures()).toEqual([
      [DAY, 2800],
      [LATER, 4000],
      ["2027-02-08", 4000],
    ]);
    expect(await load("tour", `${TOURS}\n云南3日游,昆明,大理,2027-02-08,4100,2500,900,500,8,09:00,`)).toMatchObject({
      new: 0,
    });
    expect(await departures()).toEqual([
      [DAY, 3000],
      [LATER, 4000],
      ["2027-02-08", 4100],
    ]);
    expect(await tourOn(DAY)).toMatchObject({ available: 6 });

    await shop.book(await shop.person(), (await tourOn(DAY)).id);
    await expect(onDays({ days: [DAY, LATER], departure: "remove" })).rejects.toThrow("1 are sold");
    await onDays({ days: ["2027-01-27"], departure: "add", price: 3100 });
    expect((await departures()).slice(1, 3)).toEqual([
      ["2027-01-27", 3100],
      [LATER, 4000],
    ]);
  });

  it("starts again from a tour whose last departure was removed", async () => {
    await load("tour", TOURS);
    await onDays({ days: [DAY, "2027-01-27", LATER], departure: "remove" });
    expect(await list()).toMatchObject([{ ahead: 0, state: "on_sale" }]);
    for (const state of ["retired", "on_sale"])
      await setSaleState(
        shop.runtime,
        desk,
        (await list({ state: state === "retired" ? "on_sale" : "retired" }))[0].id,
        state,
      );
    expect([await tourOn(), (await open()).form.rates]).toMatchObject([
      undefined,
      [{ price: "4000", when: { dates: [] } }],
    ]);
    await onDays({ days: ["2027-03-01"], departure: "add" });
    expect(await departures()).toEqual([["2027-03-01", 4000]]);
  });
});

it("retires a product through imports, with its orders intact, and brings back what was on sale", async () => {
  await load("tour", TOURS);
  await onDays({ days: [LATER], departure: "remove" });
  const [id, lin, offer] = [await idOf(), await shop.person(), await tourOn(DAY)];
  const order = await shop.book(lin, offer.id);
  await setSaleState(shop.runtime, desk, id, "retired");
  const { warnings } = await load("tour", `${TOURS}\n云南3日游,昆明,大理,2027-03-01,3000,2000,800,500,10,09:00,`);
  expect(warnings.map(({ cause }) => cause)).toContainEqual(expect.stringContaining("retired"));
  expect([await list(), await tourOn(), await list({ state: "retired" })]).toMatchObject([
    [],
    undefined,
    [{ ahead: 3 }],
  ]);
  await expect(shop.hold(lin, offer.id)).rejects.toMatchObject({ code: "not_found" });
  expect(await readOrder(shop.runtime, lin, order.id)).toMatchObject({ status: "confirmed", total: yuan(3000) });
  await setSaleState(shop.runtime, desk, id, "on_sale");
  expect((await departures()).map(([day]) => day)).toEqual([DAY, "2027-01-27", "2027-03-01"]);
  expect(await tourOn(DAY)).toMatchObject({ available: 9 });
  expect(await actions()).toEqual(expect.arrayContaining(["product.retire", "product.restore"]));
});

describe("a pause", () => {
  const days = async () => (await departures()).map(([day]) => day);

  it("holds for a file's new dates, and all come back together", async () => {
    await load("tour", TOURS);
    await setState("paused");
    const { warnings } = await load("tour", `${TOURS}\n云南3日游,昆明,大理,2027-03-01,3000,2000,800,500,10,09:00,`);
    expect([await tourOn(), await list()]).toMatchObject([undefined, [{ state: "paused", ahead: 4 }]]);
    expect(warnings.map(({ cause }) => cause)).toContainEqual(expect.stringContaining("paused"));
    await setState("on_sale");
    expect(await days()).toEqual([DAY, "2027-01-27", LATER, "2027-03-01"]);
  });

  it.each([[["on_sale"]], [["paused", "on_sale"]]])("of one departure ends with %j", async (states) => {
    await load("tour", TOURS);
    await editProduct(shop.runtime, desk, await idOf(), { onSale: false });
    const before = await open();
    for (const state of states) await setState(state);
    expect(await days()).toEqual([DAY, "2027-01-27", LATER]);
    expect([before, await open()]).toMatchObject([{ state: "on_sale", paused: 1 }, { paused: 0 }]);
  });

  it("lets a file replace a schedule, which then does not come back", async () => {
    await load("tour", tours(stoneForest(WEDNESDAYS)));
    await setState("paused");
    await load("tour", tours(stoneForest(DAY, 400), stoneForest("2027-03-01", 400)));
    expect([await days(), (await open()).paused]).toEqual([[DAY], 1]);
    await setState("on_sale");
    expect(await days()).toEqual([DAY, "2027-03-01"]);
  });
});

describe("a canceled departure", () => {
  const departure = async (q = "石林") =>
    (await listDepartures(shop.runtime, DepartureQuery.parse({ from: DAY, q }), "zh")).days[0].departures[0];
  async function cancel(q?) {
    const { id } = await departure(q);
    const { impact } = await quoteDeparture(shop.runtime, id);
    await cancelDeparture(shop.runtime, desk, id, { reason: "Snow", seen: impact });
  }
  const OTHER = `九乡一日游,昆明,豪华团,${WEDNESDAYS},500,10`;
  const ADDING = {
    form: () => edit(({ rates: [one] }) => ({ rates: [one, { ...one, seat: undefined, name: named("豪华团") }] })),
    import: () => load("tour", tours(stoneForest(WEDNESDAYS), stoneForest(WEDNESDAYS, 500, "豪华团"))),
    merge: () => load("tour", tours(OTHER)).then(() => merge("石林", "九乡", { seats: { 豪华团: "" } })),
  };

  it.each(Object.keys(ADDING))("stays closed to an option that comes by %s, until it is reopened", async (way) => {
    await load("tour", tours(stoneForest(WEDNESDAYS)));
    await cancel();
    await ADDING[way]();
    expect(await departure()).toMatchObject({ state: "canceled", left: 0 });
    await onDays({ days: [DAY], isClosed: false });
    expect(await departure()).toMatchObject({ state: "open", left: 20 });
    await load("tour", tours(stoneForest(WEDNESDAYS, 900, "私家团")));
    expect(await departure()).toMatchObject({ state: "open", left: 30 });
  });

  it.each([
    [WEDNESDAYS, { state: "open", left: 20 }],
    [LATER, { state: "canceled", left: 0 }],
  ])("of a tour that is merged into one of %s is then %o", async (days, expected) => {
    await load("tour", tours(stoneForest(days), OTHER));
    await cancel("九乡");
    await merge("石林", "九乡", { seats: { 豪华团: "" } });
    await load("tour", tours(stoneForest(DAY, 900, "私家团")));
    expect(await departure()).toMatchObject(expected);
  });
});

describe("merging", () => {
  const TWIN = hotels("海边小筑", "海景房", 280, "2027-06-30");

  it("carries over sales, holds, days, terms, photos and offer ids, and the next import joins the one", async () => {
    await load("hotel", hotels());
    await load("hotel", TWIN);
    const [theirs, ours] = (await rooms()).toSorted((a, b) => a.price.amount - b.price.amount);
    const [lin, omar] = [await shop.person(), await shop.person()];
    const both = await shop.book(lin, { [ours.id]: 1, [theirs.id]: 1 });
    const held = await shop.hold(omar, { [theirs.id]: 2 });
    const photos = [await photo(), await photo()];
    await edit(() => ({ photos: [photos[0]] }), "云舍");
    await edit(() => ({ photos: [photos[1]] }), "小筑");
    await onDays({ days: [DAY, "2027-05-01"], price: 600 }, "小筑");
    const terms = { fees: [{ hoursBefore: 0, charge: { percent: 70 } }] };
    await setTerms(shop.runtime, desk, TermsEdit.parse({ kind: "hotel", code: theirs.code, terms }));

    const plan = await merge("云舍", "小筑", { dryRun: true });
    expect(plan).toMatchObject({ sold: 3, terms: "other", over: [{ day: DAY, sold: 4, places: 3 }] });
    expect(await list()).toHaveLength(2);
    await merge("云舍", "小筑");
    expect([(await list()).length, (await open()).form.photos]).toEqual([1, photos]);
    expect(await readOffer(shop.runtime, theirs.id, "zh")).toMatchObject({
      id: theirs.id,
      title: "云舍客栈",
      price: yuan(300),
      available: 0,
      terms,
    });
    await expect(shop.hold(await shop.person(), theirs.id)).rejects.toMatchObject({ code: "sold_out" });
    expect(await rooms("2027-03-31", "2027-04-02")).toMatchObject([
      { seatName: "大床房", rates: [yuan(300), yuan(280)] },
    ]);
    expect(await rooms("2027-05-01", "2027-05-02")).toMatchObject([{ price: yuan(600) }]);

    expect(await mergedInto(shop.runtime, "hotel", theirs.code)).toBe(ours.code);

    await confirmOrder(shop.runtime, omar, held.id, { travellers: peopleOf(1) });
    await cancelOrder(shop.runtime, lin, both.id, { lines: ["1.1"] });
    expect(await shop.available(ours.id)).toBe(0);
    const moved = await holdChange(shop.runtime, omar, held.id, { date: LATER }, "zh");
    await confirmOrder(shop.runtime, omar, moved.id, {});
    expect(await shop.available(ours.id)).toBe(2);
    await shop.hold(await shop.person(), theirs.id);
    expect(await shop.available(ours.id)).toBe(1);

    await load("hotel", hotels("海边小筑", "海景房", 290));
    expect([(await list()).length, await rooms()]).toMatchObject([1, [{ price: yuan(290), available: 1 }]]);
    expect(await actions()).toContain("product.merge");
  });

  it.each(["paused", "retired"])("keeps the sales of a %s hotel's room for a later file", async (state) => {
    await load("hotel", hotels("海边小筑", "套房"));
    await shop.book(await shop.person(), { [(await rooms())[0].id]: 3 });
    await load("hotel", hotels());
    const other = await idOf("小筑");
    await setState(state, "小筑");
    await mergeProducts(shop.runtime, desk, await idOf("云舍"), { other, seats: { 套房: "" } }, "zh");
    await load("hotel", hotels("云舍客栈", "套房"));
    const { days } = await readCalendar(shop.runtime, await idOf(), undefined, "zh");
    expect(days[19].fares.find(({ seat }) => seat === "套房")).toMatchObject({ sold: 3, left: 0 });
  });

  it("joins two tours' departures, under either's file", async () => {
    const other = `线路名称,出发城市,天数,团期,成人价,库存\n大理深度游,昆明,3,${DAY},2900,10\n大理深度游,昆明,3,2027-03-01,2900,10`;
    await load("tour", TOURS);
    await load("tour", other);
    await merge("云南3日游", "深度");
    expect(await departures()).toEqual([
      [DAY, 3000],
      ["2027-01-27", 3000],
      [LATER, 4000],
      ["2027-03-01", 2900],
    ]);
    for (const file of [other, TOURS]) expect(await load("tour", file)).toMatchObject({ new: 0 });
    expect(await list()).toMatchObject([{ ahead: 4 }]);
  });

  it("keeps a room apart when told to, and refuses what cannot be one", async () => {
    await load("hotel", hotels());
    await load("hotel", TWIN);
    await load("tour", TOURS);
    await expect(merge("云舍", "云舍")).rejects.toThrow("already");
    await expect(merge("云舍", "3日游")).rejects.toThrow("one kind");
    await expect(merge("云舍", "小筑", { seats: { 海景房: "suite" } })).rejects.toThrow("one other at most");
    await merge("云舍", "小筑", { seats: { 海景房: "" } });
    expect((await rooms()).map(({ title, seatName }) => title + seatName).sort()).toEqual([
      "云舍客栈大床房",
      "云舍客栈海景房",
    ]);
  });
});
