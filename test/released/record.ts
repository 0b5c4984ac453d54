// `npm run release`: records what this version promises, for later versions to be tested against.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { brotliCompressSync, constants } from "node:zlib";
import { eq } from "drizzle-orm";
import { user } from "@/db/schema/auth";
import { signUp } from "@/lib/accounts/account";
import { saveTrip } from "@/lib/conversation/saved-trips/store";
import { createKey } from "@/lib/identity/keys/keys";
import { backUp } from "@/lib/operator/backup/back-up";
import { PRODUCT } from "@/lib/platform/product";
import { addTraveller } from "@/lib/travel/booking";
import { surfaceFacts } from "@/scripts/surface/facts";
import { startChat } from "../chat";
import { importText } from "../import";
import { ACCOUNT, contentsOf, openFixture, rowCounts } from "./fixture";

const TRAINS = `车次,出发站,到达站,出发时间,到达时间,席别,票价,余票
G7501,杭州东,宁波,09:00,10:00,二等座,71,10
G7501,杭州东,宁波,09:00,10:00,一等座,120,5
G7502,宁波,杭州东,18:00,19:00,二等座,71,10`;
const HOTELS = "酒店名称,城市,房型,价格,库存\n江畔客栈,宁波,大床房,260,4";
const SIGHTS = "名称,城市,门票,游玩时间\n天一阁,宁波,30,2小时";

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

const folder = `test/released/${PRODUCT.version}`;
mkdirSync(folder, { recursive: true });
const [rows, dump] = [await rowCounts(runtime), await runtime.dump()];
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
writeFileSync(`${folder}/database.tar.br`, brotliCompressSync(await dump.arrayBuffer(), { params }));
await backUp(runtime, `${folder}/backup.gz`);
writeFileSync(
  `${folder}/contents.json`,
  `${JSON.stringify({ userId, rows, contents: await contentsOf(runtime, userId) }, null, 2)}\n`,
);
writeFileSync(`${folder}/surface.txt`, `${surfaceFacts().join("\n")}\n`);
cpSync("db/migrations", `${folder}/migrations`, { recursive: true, filter: (path) => !path.includes("meta") });
await runtime.close();
