// An agency's books as release 0.1.0 kept them, with what that release said of them. It runs only there:
// copy this folder into a checkout of commit b5d6f63, and run `npx tsx test/released/trading/record.ts`.
import { writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";
import { user } from "@/db/schema/auth";
import { fares, products } from "@/db/schema/inventory";
import { backUp } from "@/lib/backup/back-up";
import { cancelOrder, confirmOrder, holdChange, holdOrder, listOrders, markPaid } from "@/lib/booking";
import { editProduct } from "@/lib/desk/edit-product";
import { readOffer } from "@/lib/inventory/read-offer";
import { importText } from "../../import";
import { openFixture } from "../fixture";

const runtime = await openFixture();
await runtime.db.insert(user).values([
  { id: "customer", name: "Customer", email: "customer@example.com" },
  { id: "operator", name: "Operator", email: "operator@example.com", role: "operator" },
]);
const [me, desk] = [
  { userId: "customer", channel: "web" },
  { userId: "operator", channel: "desk" },
];

const hotels = (rooms) => `名称,城市,房型,价格,库存\n湖畔客栈,杭州,大床房,300,${rooms}`;
await importText(runtime, "hotel", hotels(4));
const flights = ["经济舱,1000,9", "商务舱,3000,4"].map((fare) => `CA1501,北京,上海,09:00,11:00,${fare}`);
await importText(runtime, "flight", ["code,from,to,start,end,seat,price,stock", ...flights].join("\n"));
const tours = ["成人,3280", "儿童,1980", "单房差,800"].map((fare) => `滇西六日游,昆明,6,${fare},20`);
await importText(runtime, "tour", ["名称,城市,天数,套餐,价格,库存", ...tours].join("\n"));

const rows = await runtime.db.select().from(fares);
const fareOf = (name) => rows.find((fare) => (fare.name?.zh ?? fare.seat) === name);
const day = (date) => `2027-01-${date}`;
const offer = (name, ...dates) => [fareOf(name).id, ...dates.map(day)].join("_");
const travellers = ["甲", "乙", "丙"].map((name, at) => ({ name, document: `E1234567${at}` }));

const hold = (...items) =>
  holdOrder(runtime, me, { items: items.map(([offerId, count]) => ({ offerId, count })) }, "en");
const confirm = ({ id, needs }) => confirmOrder(runtime, me, id, { travellers: travellers.slice(0, needs.travellers) });
const book = async (...items) => confirm(await hold(...items));
const pay = ({ id }, paid = true) => markPaid(runtime, desk, id, paid);
const change = async ({ id }, to) => confirm(await holdChange(runtime, me, id, to, "en"));
const cancel = ({ id }) => cancelOrder(runtime, me, id);
const setLeft = async (name, date, available, ...stay) => {
  const { available: seen } = await readOffer(runtime, offer(name, date, ...stay), "en");
  const edit = { id: fareOf(name).id, stock: { day: day(date), available, seen } };
  await editProduct(runtime, desk, fareOf(name).productId, { fares: [edit] });
};

const economy = (date) => [offer("economy", date), 1];
const named = {
  unpaid: await book(economy(20)),
  paid: await pay(await book([offer("大床房", 20, 23), 2])),
  family: await pay(await book([offer("成人", 20), 2], [offer("儿童", 20), 1], [offer("单房差", 20), 1])),
  dearer: await change(await pay(await book(economy(21))), { seat: "business" }),
  cheaper: await change(await pay(await book([offer("business", 22), 1])), { seat: "economy" }),
  changedTwice: await change(await pay(await change(await pay(await book(economy(20))), { date: day(23) })), {
    date: day(24),
  }),
  canceledUnpaid: await cancel(await book(economy(20))),
  canceledPaid: await cancel(await pay(await book(economy(20)))),
  refunded: await pay(await cancel(await pay(await book(economy(20)))), false),
  released: await cancel(await hold(economy(20))),
  held: await hold(economy(25)),
};
named.changing = await holdChange(runtime, me, named.unpaid.id, { date: day(25) }, "en");

// A changed cell put the two sold rooms back on sale.
await importText(runtime, "hotel", hotels(3));
named.onClosedDay = await book([offer("大床房", 24, 25), 1]);
await setLeft("大床房", 24, 0, 25);
await setLeft("economy", 20, 3);
await editProduct(runtime, desk, fareOf("economy").productId, { fares: [{ id: fareOf("economy").id, units: 12 }] });

const left = {};
for (const fare of rows.filter(({ name }) => name?.zh !== "单房差" && name?.zh !== "儿童")) {
  const { kind } = (await runtime.db.select().from(products)).find(({ id }) => id === fare.productId);
  for (let date = 19; date <= 26; date++) {
    const id = [fare.id, day(date), ...(kind === "hotel" ? [day(date + 1)] : [])].join("_");
    left[id] = (await readOffer(runtime, id, "en")).available;
  }
}
const contents = {
  ids: Object.fromEntries(Object.entries(named).map(([name, { id }]) => [name, id])),
  offers: { child: offer("儿童", 21), supplement: offer("单房差", 21), adult: offer("成人", 21) },
  orders: await listOrders(runtime, me),
  left,
};
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
const dump = await (await runtime.dump()).arrayBuffer();
writeFileSync("test/released/trading/database.tar.br", brotliCompressSync(dump, { params }));
await backUp(runtime, "test/released/trading/backup.gz");
writeFileSync("test/released/trading/contents.json", `${JSON.stringify(contents, null, 2)}\n`);
await runtime.close();
