import { expect, it } from "vitest";
import { userOrGuest } from "@/lib/identity/auth/session";
import { shareRuntime } from "@/lib/runtime";
import { confirmOrder } from "@/lib/travel/booking";
import { addCode, listCodes, removeCode } from "@/lib/travel/payments/codes";
import { PEOPLE, yuan } from "@/test/booking";
import { visitor } from "@/test/http";
import { usePayingShop } from "@/test/paying";
import { POST as pay } from "../orders/[id]/pay/route";
import { GET as read } from "../orders/[id]/route";
import { GET as picture } from "../payment-codes/[id]/route";
import { POST as notify } from "./[gateway]/route";

const till = usePayingShop();
const { shop } = till;

it("starts a payment for the order's owner alone, and takes a notice that has no session", async () => {
  shareRuntime(shop.runtime);
  till.configure({ GUEST_BOOKING: "1" });
  const { userId, cookies } = await userOrGuest(shop.runtime, new Headers());
  const owner = { userId, channel: "web" };
  const { id } = await shop.hold(owner, till.seat());
  await confirmOrder(shop.runtime, owner, id, { travellers: [PEOPLE[0]], contact: { phone: "13800000000" } });
  const headers = { cookie: cookies[0].split(";")[0], "user-agent": "Mozilla/5.0 (iPhone) Mobile/15E148" };
  const start = (more) =>
    visitor()(pay, { method: "POST", params: { id }, body: {}, headers: { ...headers, ...more } });
  expect([(await start({ cookie: "" })).status, (await start({ origin: "https://other.example" })).status]).toEqual([
    404, 403,
  ]);

  const { url, ...rest } = await (await start()).json();
  expect([rest.amount, till.alipay.read(url).method]).toEqual([yuan(100), "alipay.trade.wap.pay"]);
  const notice = till.alipay.notice(till.alipay.pay(url));
  const send = (gateway) => visitor()(notify, { ...notice, method: "POST", params: { gateway } });
  expect([(await send("stripe")).status, (await send("other")).status]).toEqual([400, 404]);
  expect(await (await send("alipay")).text()).toBe("success");
  expect(await (await visitor()(read, { params: { id }, headers })).json()).toMatchObject({ paid: true });
});

it("serves a payment code as the picture that it is, and takes no other file", async () => {
  shareRuntime(shop.runtime);
  const { runtime } = shop;
  const jpeg = Buffer.from("ffd8ffe000104a464946", "hex");
  await expect(addCode(runtime, till.desk, Buffer.from("<svg></svg>"))).rejects.toThrow("PNG, JPEG or WebP");
  await addCode(runtime, till.desk, jpeg);
  const [{ id, path }] = await listCodes(runtime.db);
  expect((await till.book()).payment).toMatchObject({ ways: ["alipay", "stripe", "transfer"], codes: [path] });
  const response = await visitor()(picture, { params: { id } });
  expect([response.headers.get("content-type"), Buffer.from(await response.arrayBuffer())]).toEqual([
    "image/jpeg",
    jpeg,
  ]);
  await removeCode(runtime, till.desk, id);
  for (const gone of [id, "x"]) expect((await visitor()(picture, { params: { id: gone } })).status).toBe(404);
});
