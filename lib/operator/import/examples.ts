import type { ImportKind } from "./api";

/**
 * A row's values by field. "甲|A" is a value in Chinese and in English, and a number is the date so many days from
 * today.
 */
type Example = Record<string, string | number>;

const dayTrain = {
  code: "G9001",
  from: "北京南|Beijing South",
  to: "上海虹桥|Shanghai Hongqiao",
  date: 30,
  start: "09:00",
  end: "13:28",
};
const shuttle = {
  code: "XX9001",
  from: "PEK",
  to: "SHA",
  weekdays: "每天|daily",
  start: "08:00",
  end: "10:15",
  airline: "示例航空|Example Air",
};
const show = {
  artist: "示例乐队|The Examples",
  name: "示例巡演|Example Tour",
  city: "上海|Shanghai",
  venue: "示例体育馆|Example Arena",
  date: 30,
  start: "19:30",
};
const inn = { name: "示例湖畔酒店|Example Lakeside Hotel", city: "杭州|Hangzhou" };

/** The rows of each kind's template. */
export const EXAMPLES: Record<ImportKind, Example[]> = {
  train: [
    { ...dayTrain, seat: "二等座|Second class", price: "553.5", childPrice: "277", stock: "120" },
    { ...dayTrain, seat: "一等座|First class", price: "1060", stock: "24" },
    {
      code: "Z9002",
      from: "北京西|Beijing West",
      to: "西安|Xi'an",
      weekdays: "周一三五|Mon,Wed,Fri",
      firstDay: 1,
      lastDay: 180,
      start: "20:40",
      end: "08:31+1",
      seat: "硬卧|Hard sleeper",
      price: "268.5",
      stock: "60",
    },
  ],
  flight: [
    { ...shuttle, seat: "经济舱|Economy", price: "880.5", stock: "90", baggageKg: "20" },
    { ...shuttle, seat: "商务舱|Business class", price: "2600", stock: "8", baggageKg: "20" },
    {
      code: "XX9002",
      from: "PVG",
      to: "SIN",
      date: 30,
      start: "23:50",
      end: "05:20+1",
      seat: "经济舱|Economy",
      price: "320",
      currency: "USD",
      stock: "40",
    },
  ],
  concert: [
    { ...show, seat: "看台|Stand", price: "380", stock: "500" },
    { ...show, seat: "内场|Floor", price: "1280", stock: "80" },
  ],
  hotel: [
    {
      ...inn,
      address: "示例路1号|1 Example Road",
      phone: "0571-555 0101",
      seat: "大床房|Double",
      sleeps: "2",
      price: "468.5",
      weekendPrice: "568",
      stock: "12",
      stars: "4",
      rating: "4.6",
      amenities: "早餐、健身房|Breakfast, Gym",
    },
    { ...inn, seat: "家庭房|Family", sleeps: "4", price: "1080", stock: "3" },
    {
      name: "示例海边客栈|Example Beach Inn",
      city: "青岛|Qingdao",
      price: "220",
      stock: "6",
      firstDay: 1,
      lastDay: 180,
    },
  ],
  car: [
    {
      name: "示例轿车|Example Sedan",
      city: "成都|Chengdu",
      seat: "舒适型|Standard",
      seats: "5",
      price: "199.5",
      stock: "6",
      company: "示例租车|Example Cars",
      features: "自动挡、导航|Automatic, Satnav",
    },
    { name: "示例商务车|Example Van", city: "三亚|Sanya", seat: "商务车|Van", seats: "7", price: "420", stock: "2" },
  ],
  tour: [
    {
      name: "示例云南五日游|Example Yunnan Tour",
      city: "昆明|Kunming",
      visits: "大理、丽江|Dali, Lijiang",
      days: "5",
      weekdays: "周二六|Tue,Sat",
      price: "2980",
      childPrice: "1680",
      childAges: "2-11岁|2-11",
      single: "600",
      deposit: "500",
      extras: "接送机=100|Airport transfer=100",
      minGroup: "10",
      meeting: "示例酒店大堂|Example Hotel lobby",
      meetingTime: "08:00",
      programme:
        "D1 昆明；D2 大理；D3 洱海；D4 丽江；D5 送机|Day 1 Kunming; Day 2 Dali; Day 3 Erhai; Day 4 Lijiang; Day 5 Departure",
      included: "住宿、门票|Hotels and tickets",
      excluded: "往返机票|Flights",
      stock: "20",
      summary: "古城与雪山|Old towns and snowy peaks",
      tags: "自然、无购物|Nature, No shopping",
    },
    {
      name: "示例西安一日游|Example Xi'an Day Trip",
      city: "西安|Xi'an",
      days: "1",
      date: 30,
      start: "07:30",
      price: "268.5",
      stock: "30",
    },
  ],
  insurance: [
    {
      name: "示例境内旅行险|Example Domestic Cover",
      insurer: "示例保险|Example Mutual",
      areas: "中国|China",
      price: "4.5",
      cover: "意外=200000、医疗=20000|Accident=200000; Medical=20000",
    },
    {
      name: "示例全球旅行险|Example Worldwide Cover",
      insurer: "示例保险|Example Mutual",
      price: "22",
      summary: "按天计价|Priced by the day",
    },
  ],
  sight: [
    {
      name: "示例博物馆|Example Museum",
      city: "南京|Nanjing",
      price: "32.5",
      visit: "2-3小时|2-3 hours",
      address: "示例路2号|2 Example Road",
      phone: "025-555 0102",
      rating: "4.7",
      hours: "09:00-17:00",
      latitude: "32.0415",
      longitude: "118.8201",
      indoor: "是|yes",
    },
    { name: "示例公园|Example Park", city: "南京|Nanjing", price: "0", visit: "90分钟|90 minutes", indoor: "否|no" },
  ],
};
