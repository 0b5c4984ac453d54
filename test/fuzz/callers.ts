// Who calls in the fuzz, through which handlers, and what each has done before, so that there are real ids to use.
import { randomUUID } from "node:crypto";
import { readdirSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { eq } from "drizzle-orm";
import sharp from "sharp";
import { user } from "@/db/schema/auth";
import { stopToken } from "@/lib/conversation/watches/store";
import { currentUser } from "@/lib/identity/auth/session";
import { packageRoot } from "@/lib/platform/startup/package-root";
import { peopleOf } from "../booking";
import { PASSWORD, Seen } from "./inputs";

export const ROLES = ["nobody", "guest", "member", "operator"] as const;

export const FILES = {
  train:
    "车次,出发站,到达站,出发时间,到达时间,席别,票价,余票\nG1,杭州东,宁波,09:00,10:02,二等座,100,9000\nG1,杭州东,宁波,09:00,10:02,一等座,200,9000",
  tour: "编号,线路名称,出发城市,天数,团期,成人价,儿童价,定金,余位\nT1,云南三日游,昆明,3,2027-01-20,3000,2000,500,900",
  hotel: "名称,城市,房型,价格,库存,开始日期,结束日期\n湖畔客栈,杭州,大床房,300,900,2027-01-08,2027-03-01",
  sight: "name,city,price,visit length\n青藤书屋,绍兴,10,45分钟",
  terms: "# 报名须知\n\n## 发票\n行程结束后可开具电子发票。",
  picture: await sharp({ create: { width: 8, height: 8, channels: 3, background: "teal" } })
    .png()
    .toBuffer(),
};

/** An offer of each kind, from whoever last searched for it. */
export const offers = new Map<string, string>();

/** Every handler under `app`, by its method and its path as OpenAPI writes it. */
export async function loadRoutes() {
  const folder = join(packageRoot(), "app");
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(`${sep}route.ts`));
  const routes = new Map();
  for (const file of files.sort()) {
    const segments = dirname(file)
      .split(sep)
      .filter((segment) => !segment.startsWith("("));
    const path = `/${segments.join("/").replace(/\[+\.*(\w+)\]+/g, "{$1}")}`;
    for (const [method, handler] of Object.entries(await import(join(folder, file))))
      if (/^[A-Z]+$/.test(method)) routes.set(`${method} ${path}`, handler);
  }
  return routes;
}

/** The last fixed part of a path names what it lists or makes, and so what a parameter after it stands for. */
export const subjectOf = (path: string) => path.split("/").findLast((segment) => !segment.startsWith("{"));

export const rpc = (method: string, params) => ({ jsonrpc: "2.0", id: 1, method, params });

function toJson(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function newCaller(runtime, routes, role: (typeof ROLES)[number], onReply) {
  const seen = new Seen();
  const own = {};

  async function send(route: string, input = {}) {
    const { params = {}, query, body, file, headers = {} } = input;
    const [method, path] = route.split(" ");
    const pairs = Object.entries(query ?? {}).flatMap(([name, values]) =>
      [values ?? []].flat().map((value) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
    );
    const request = new Request(`http://localhost:3000${path}?${new URLSearchParams(pairs)}`, {
      method,
      body: method === "GET" ? undefined : (file ?? JSON.stringify(body === undefined ? {} : body)),
      headers: {
        "content-type": Buffer.isBuffer(file) ? "application/octet-stream" : "application/json",
        accept: path === "/mcp" ? "application/json, text/event-stream" : "application/json",
        // An OAuth client is known by its form, and would be refused for sending a key.
        ...(path.startsWith("/api/oauth/") ? { cookie: own.cookie ?? "" } : own),
        ...headers,
      },
      // The enquiry route would wait 20 seconds for a message from staff.
      signal: path.endsWith("/enquiry") ? AbortSignal.timeout(20) : undefined,
    });
    const reply = { status: 500, text: "", cookies: [] };
    try {
      const response = await routes.get(route)(request, { params: Promise.resolve(params) });
      Object.assign(reply, {
        text: await response.text(),
        status: response.status,
        cookies: response.headers.getSetCookie(),
      });
    } catch (error) {
      reply.text = error.stack;
    }
    const json = toJson(reply.text);
    if (reply.status < 300) seen.gather(subjectOf(path), json);
    await onReply(role, route, input, reply);
    return { ...reply, json };
  }

  async function ask(message: string, id = randomUUID()) {
    const { parts = [] } = (await send("POST /api/chat", { body: { id, message } })).json ?? {};
    seen.add("threads id", id);
    const items = parts.flatMap(({ data }) => data?.items ?? []);
    if (items[0]) offers.set(items[0].kind, items[0].id);
    return items;
  }

  /**
   * Gives the caller a thread with a watch and an enquiry, a real order that is unpaid, a hold, a traveller and an
   * A2A task.
   */
  async function shop() {
    const thread = randomUUID();
    await ask("2027-01-20 北京到上海的机票", thread);
    await ask("降价了提醒我", thread);
    await ask("转人工", thread);
    const real = await ask("2027-01-20 杭州到宁波的火车");
    for (const { id } of real) seen.add("real offer", id);
    const hold = (count) => send("POST /api/orders", { body: { items: [{ offerId: real[0]?.id, count }] } });
    const body = { travellers: peopleOf(2), contact: { phone: "13800000000" } };
    const id = (await hold(2)).json?.id ?? "none";
    await send("POST /api/orders/{id}/confirm", { params: { id }, body });
    seen.add("real order", id);
    await hold(1);
    await send("POST /api/travellers", { body: peopleOf(1)[0] });
    const message = { messageId: randomUUID(), role: "ROLE_USER", parts: [{ text: "去上海的火车" }] };
    await send("POST /a2a", { body: rpc("SendMessage", { message }) });
  }

  async function browse() {
    for (const words of [
      "2027-01-20 杭州的酒店",
      "2027-01-20 昆明的旅游团",
      "周六在三亚租车三天",
      "有什么旅游保险",
      "上海的演唱会",
    ])
      await ask(words);
  }

  async function planTrip() {
    const [trip] = await ask("1月15日从上海去北京玩两天");
    await send("PUT /api/itineraries/{id}/share", { params: { id: trip.id } });
    seen.add("itineraries id", trip.id);
  }

  /** Puts the shop's own goods on sale, or on sale again. */
  async function stock() {
    for (const kind of ["train", "tour", "hotel", "sight"])
      await send("POST /api/admin/import", {
        query: { name: "a.csv", options: { kind } },
        file: Buffer.from(FILES[kind]),
      });
    await send("PATCH /api/admin/shop", { body: { name: "云途旅行社", paymentInstructions: "请转账" } });
    for (const path of ["photos", "payments/codes"]) await send(`POST /api/admin/${path}`, { file: FILES.picture });
  }

  if (role !== "nobody") {
    const entry = role === "guest" ? "POST /api/travellers" : "POST /api/auth/sign-up";
    const email = `${randomUUID()}@example.com`;
    const { cookies } = await send(entry, { body: role === "guest" ? peopleOf(1)[0] : { email, password: PASSWORD } });
    own.cookie = cookies.map((line) => line.split(";")[0]).join("; ");
    const id = await currentUser(runtime, new Headers(own));
    if (role === "operator") await runtime.db.update(user).set({ role }).where(eq(user.id, id));
    own.authorization = `Bearer ${(await send("POST /api/keys", { body: { name: "Fuzz", mayHold: true } })).json.secret}`;
    seen.add("token", stopToken(runtime, id));
    seen.add("email", email);
  }
  return { role, seen, send, shop, browse, planTrip, stock };
}
