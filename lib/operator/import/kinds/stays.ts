import { CAR_CLASSES } from "@/lib/travel/catalogue/classes";
import { DAY_MINUTES } from "@/lib/travel/catalogue/period";
import { breakfast, withBreakfast } from "../cells/breakfast";
import { stars } from "../cells/grades";
import { whole } from "../cells/numbers";
import { areas } from "../cells/places";
import { wrongBasis } from "../cells/price-bases";
import { cover, currencyOf, sumPer, toMoney } from "../cells/prices";
import { fareClass, list } from "../cells/words";
import { childFields, extrasField, FARE, MAX_UNITS, PRICE, pricesOf, STOCK_NAMES } from "./fares";
import { defineForm, optional, required } from "./field";
import { daysOf, rateFields, SCHEDULE } from "./schedule";
import { ADDRESS, CITY, CODE, identity, keyOf, nameReader, PER_PERSON, PHONE, RATING, SUMMARY } from "./shared";

const ANY_ROOM = { seat: "room", name: { zh: "客房", en: "Room" } };
const ANY_CAR = { seat: "car", name: { zh: "整车", en: "Car" } };
/** A hotel night runs from 14:00 to noon. */
const NIGHT = { startMinute: 14 * 60, minutes: 22 * 60 };

export const hotel = defineForm({
  title: { zh: "酒店", en: "hotels" },
  fields: {
    name: required(nameReader, "名称, Name, 酒店, 酒店名称, 酒店名, hotel, hotel name"),
    city: CITY,
    address: ADDRESS,
    phone: PHONE,
    seat: optional(fareClass(), "房型, Room type, 房间类型, room"),
    sleeps: optional(whole(1, 30), "可住人数, Sleeps, 入住人数, guests, capacity, occupancy"),
    ...FARE,
    ...rateFields("day", "room", "person"),
    extras: extrasField("day", "room", "person"),
    ...SCHEDULE,
    // A hotel has no origin or destination, so "From" and "To" can only be a season's first and last day.
    firstDay: { ...SCHEDULE.firstDay, lesser: [["from"]] },
    lastDay: { ...SCHEDULE.lastDay, lesser: [["to"]] },
    stars: optional(stars, "星级, Stars, 酒店星级, star rating"),
    rating: RATING,
    category: optional(list, "酒店类型, Category, 类型, 档次, hotel type"),
    amenities: optional(list, "设施, Amenities, 酒店设施, facilities"),
    breakfast: optional(breakfast, "早餐, Breakfast, 含早, 是否含早, 含早餐, 早餐情况, 早餐份数, breakfast included"),
    code: CODE,
  },
  build(row) {
    const { name, city, address, phone, stars, category = [], amenities = [] } = row;
    // A room is sold whole, and what one guest alone would pay for it is not said.
    if (row.price.per.includes("person") && row.sleeps !== 1) throw wrongBasis("person", ["room"], "price");
    const tags = [...(typeof stars === "object" ? [stars] : []), ...category, ...amenities];
    return {
      kind: "hotel",
      ...identity(row.code, keyOf(name, city.id)),
      title: name,
      details: {
        address,
        phone,
        stars: typeof stars === "number" ? stars : undefined,
        amenities: tags.length > 0 ? tags : undefined,
      },
      rating: row.rating,
      place: city,
      schedule: { ...daysOf(row), ...NIGHT },
      ...pricesOf("hotel", row, withBreakfast(row.seat ?? ANY_ROOM, row.breakfast), row.sleeps),
    };
  },
});

export const car = defineForm({
  title: { zh: "租车", en: "cars" },
  fields: {
    name: required(nameReader, "车型, Model, 名称, 车辆, 车型名称, car, car model, vehicle"),
    city: CITY,
    seat: optional(fareClass(CAR_CLASSES), "级别, Class, 车辆类型, 类型, 车型级别, car type, car class, category"),
    seats: optional(whole(1, 60), "座位数, Seats, 座位, capacity, passengers"),
    ...FARE,
    ...rateFields("day", "car"),
    ...SCHEDULE,
    company: optional(nameReader, "租车公司, Company, 公司, 供应商, supplier"),
    features: optional(list, "配置, Features, 特点"),
    code: CODE,
  },
  build(row) {
    const { name, city, company, features } = row;
    return {
      kind: "car",
      ...identity(row.code, keyOf(name, city.id, company)),
      title: name,
      details: { company, features },
      place: city,
      schedule: { ...daysOf(row), startMinute: 10 * 60, minutes: DAY_MINUTES },
      ...pricesOf("car", row, row.seat ?? ANY_CAR, row.seats),
    };
  },
});

export const insurance = defineForm({
  title: { zh: "保险", en: "insurance" },
  fields: {
    name: required(nameReader, "名称, Name, 保险名称, 产品名称, 险种, policy, product"),
    insurer: optional(nameReader, "保险公司, Insurer, 承保公司, company"),
    areas: optional(areas, "适用地区, Regions, 地区, 目的地, 保障地区, region, destinations"),
    seat: optional(fareClass(), "方案, Plan, 计划, 套餐, class"),
    ...PRICE,
    price: { ...PRICE.price, read: sumPer("day", "person") },
    ...childFields("day", "person"),
    stock: optional(whole(0, MAX_UNITS), STOCK_NAMES),
    ...SCHEDULE,
    cover: optional(cover, "保障项目, Cover, 保障内容, 保障, coverage, benefits"),
    summary: SUMMARY,
    tags: optional(list, "标签, Tags"),
    code: CODE,
  },
  build(row) {
    const { name, insurer, summary, tags, stock = MAX_UNITS } = row;
    const currency = currencyOf(row.price, row.currency);
    const limits = row.cover?.map(({ name, limit }) => ({
      name,
      limit: toMoney(limit, currencyOf(limit, currency), "cover"),
    }));
    return {
      kind: "insurance",
      ...identity(row.code, keyOf(name, insurer)),
      title: name,
      details: { insurer, summary, tags, cover: limits },
      areas: row.areas,
      schedule: { ...daysOf(row), startMinute: 0, minutes: DAY_MINUTES - 1 },
      ...pricesOf("insurance", { ...row, stock }, row.seat ?? PER_PERSON),
    };
  },
});
