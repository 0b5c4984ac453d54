// `npm run release`: records what this version promises, for later versions to be tested against.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";
import { eq } from "drizzle-orm";
import { user } from "@/db/schema/auth";
import { terms } from "@/db/schema/inventory";
import { signUp } from "@/lib/accounts/account";
import { saveTrip } from "@/lib/conversation/saved-trips/store";
import { createKey } from "@/lib/identity/keys/keys";
import { backUp } from "@/lib/operator/backup/back-up";
import { InboxQuery, listEnquiries } from "@/lib/operator/inbox/read";
import { reply } from "@/lib/operator/inbox/write";
import { PRODUCT } from "@/lib/platform/product";
import { addTraveller, cancelOrder, claimPayment, confirmOrder, enterAtDesk, holdOrder } from "@/lib/travel/booking";
import { saveDocument } from "@/lib/travel/knowledge/store";
import { updateShop } from "@/lib/travel/shop";
import { surfaceFacts } from "@/scripts/surface/facts";
import { startChat } from "../chat";
import { importText } from "../import";
import { ACCOUNT, contentsOf, openFixture, rowCounts, shopContentsOf } from "./fixture";

const TRAINS = `车次,出发站,到达站,出发时间,到达时间,席别,票价,余票
G7501,杭州东,宁波,09:00,10:00,二等座,71,10
G7501,杭州东,宁波,09:00,10:00,一等座,120,5
G7502,宁波,杭州东,18:00,19:00,二等座,71,10`;
const HOTELS = "酒店名称,城市,房型,价格,库存\n江畔客栈,宁波,大床房,260,4";
const SIGHTS = "名称,城市,门票,游玩时间\n天一阁,宁波,30,2小时";

const TOURS = `线路名称,出发城市,天数,团期,成人价,儿童价,单房差,定金,余位
桂林漓江5日游,桂林,5,2027-03-06,2400,1200,500,300,20`;
const CUSTOMER = "customer@example.com";

const runtime = await openFixture();
await signUp(runtime, { headers: new Headers(), address: undefined }, ACCOUNT);
const [{ id: userId }] = await runtime.db
  .update(user)
  .set({ role: "operator" })
  .where(eq(user.email, ACCOUNT.email))
  .returning();
const actor = { userId, channel: "web" };
await importText(runtime, "train", TRAINS);
await importText(runtime, "hotel", HOTELS);
await importText(runtime, "sight", SIGHTS);
await addTraveller(runtime, actor, { name: "王芳", document: "E12345678" });
await createKey(runtime, actor, { name: "A key", mayHold: true });
const { say } = await startChat(runtime, userId);
for (const text of ["我常住杭州", "订一张G7501二等座 1月20日", "确认", "改签到1月21日", "确认", "1月21日去宁波的高铁"])
  await say(text);
const { items: trips } = await (await startChat(runtime, userId)).say("1月25日去宁波玩两天，帮我安排行程");
await saveTrip(runtime, userId, trips[0].id);

// A customer of the shop: a family's order, part paid and part canceled, an alert, and a talk with staff.
const desk = { userId, channel: "desk" };
await importText(runtime, "tour", TOURS);
await saveDocument(runtime, desk, "须知.md", Buffer.from("# 须知\n## 发票\n行程结束后可开具电子发票。"));
await updateShop(runtime, desk, { name: "江畔旅行社", phone: "0574-5550100", paymentInstructions: "转账到 6200-17" });
await runtime.db
  .insert(terms)
  .values({ kind: "tour", code: "", terms: { fees: [{ hoursBefore: 0, charge: { percent: 50 } }] } });
await signUp(runtime, { headers: new Headers(), address: undefined }, { ...ACCOUNT, email: CUSTOMER });
const [{ id: customerId }] = await runtime.db.select().from(user).where(eq(user.email, CUSTOMER));
const customer = { userId: customerId, channel: "web" };
const family = await startChat(runtime, customerId);
const [tour] = (await family.say("3月6日桂林的团，两个大人一个6岁小孩")).items;
const held = await holdOrder(runtime, customer, { items: [{ offerId: tour.id, count: 3, children: [6] }] }, "zh");
const travellers = await Promise.all(
  ["李明", "周静", "李小雨"].map((name, at) => addTraveller(runtime, customer, { name, document: `E2345678${at}` })),
);
const { balance, lines } = await confirmOrder(runtime, customer, held.id, {
  travellers: travellers.map(({ id }) => ({ id })),
  contact: { phone: "13800138000" },
});
await enterAtDesk(runtime, desk, held.id, { action: "receive", amount: balance.dueNow, seenDue: balance.due });
await cancelOrder(runtime, customer, held.id, { lines: [lines[2].id] });
await claimPayment(runtime, customer, held.id, { amount: { amount: 100_000, currency: "CNY" }, note: "李明" });
await family.say("1月22日杭州到宁波的高铁低于60元提醒我");
await family.say("转人工，我的电话是13800138000");
const [enquiry] = (await listEnquiries(runtime, InboxQuery.parse({}))).items;
await reply(runtime, desk, enquiry.id, { text: "您好，请讲。" });

const folder = `test/released/${PRODUCT.version}`;
mkdirSync(folder, { recursive: true });
const [rows, dump] = [await rowCounts(runtime), await runtime.dump()];
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
writeFileSync(`${folder}/database.tar.br`, brotliCompressSync(await dump.arrayBuffer(), { params }));
await backUp(runtime, `${folder}/backup.gz`);
const [contents, shop] = [await contentsOf(runtime, userId), await shopContentsOf(runtime, customerId)];
writeFileSync(`${folder}/contents.json`, `${JSON.stringify({ userId, rows, contents, customerId, shop }, null, 2)}\n`);
writeFileSync(`${folder}/surface.txt`, `${surfaceFacts().join("\n")}\n`);
cpSync("db/migrations", `${folder}/migrations`, { recursive: true, filter: (path) => !path.includes("meta") });
await runtime.close();
