import { randomUUID } from "node:crypto";
import postgres from "postgres";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { createPostgresDatabase } from "@/test/database";
import { median } from "../median";
import { trainSearch } from "../site/messages";
import type { Served, Site } from "../site/site";
import { eventsIn, type Visitor, visitor } from "../site/visitor";
import { printTable } from "../table";
import { checkTurn, lookUp } from "./drive";

const USERS = 1000;
const WARM_UPS = 100;
const RUNS = 200;
/** Each user's, in one thread. */
const TURNS = 5;

type Ask = (one: Visitor, threadId: ReturnType<typeof randomUUID>) => Promise<void>;

/** One thread's turns, in order. */
const TURN_KINDS: Record<string, Ask> = {
  "A look-up": lookUp,
  "A follow-up": async ({ send }, id) =>
    checkTurn(await send("/api/chat", { id, message: "那后天呢", refresh: true }), "rules"),
  "My orders": async ({ send }, id) =>
    checkTurn(await send("/api/chat", { id, message: "我的订单" }), "rules", "data-order"),
};

/** The same turns, one at a time and by turns, on two apps whose databases differ tenfold. */
export async function measureGrowth(site: Site): Promise<string[]> {
  const sides = await Promise.all([USERS, 10 * USERS].map((users) => populated(site, users)));
  const rows = Object.entries(TURN_KINDS).map(([name, ask]) => ({ name, ask, times: sides.map((): number[] => []) }));
  for (let run = -WARM_UPS; run < RUNS; run++) {
    const threadId = randomUUID();
    for (const { ask, times } of rows)
      for (const at of run % 2 === 0 ? [0, 1] : [1, 0]) {
        const started = performance.now();
        await ask(sides[at]?.user as Visitor, threadId);
        if (run >= 0) times[at]?.push(performance.now() - started);
      }
  }
  await Promise.all(sides.map(({ app }) => app.stop("SIGKILL")));

  const medians = rows.map(({ name, times }) => [name, ...times.map(median)] as [string, number, number]);
  printTable(
    ["Median ms", ...[USERS, 10 * USERS].map((users) => `${users.toLocaleString("en")} users`), "Ratio"],
    medians.map(([name, small, large]) => [name, small.toFixed(1), large.toFixed(1), `${(large / small).toFixed(2)}×`]),
  );
  return medians.filter(([, small, large]) => large / small >= 1.2).map(([name]) => `"${name}" slows by a fifth`);
}

/** One real user chats and buys, and is then copied, with all that they left in the database. */
async function populated(site: Site, users: number): Promise<{ app: Served; user: Visitor }> {
  const { url } = await createPostgresDatabase(site.postgres.url);
  const app = await site.addApp(`users-${users}`, { DATABASE_URL: url });
  const [user, id] = [visitor(app.url), randomUUID()];
  let offer: Offer | undefined;
  for (let turn = 0; turn < TURNS; turn++) {
    const reply = await user.send("/api/chat", { id, message: trainSearch(turn) });
    offer = eventsIn<{ data: { items: Offer[] } }>(reply, "data-result")[0]?.data.items[0];
  }
  const hold = await user.send("/api/orders", { items: [{ offerId: offer?.id, count: 1 }] });
  const travellers = [{ name: "王芳", document: "E12345678" }];
  await user.send(`/api/orders/${JSON.parse(hold.text).id}/confirm`, { travellers });

  const sql = postgres(url, { max: 1 });
  const [userId, threadId] = ["'user' || n", "md5(n::text)::uuid"];
  const changes: Record<string, Record<string, string>> = {
    users: { id: userId, email: "n || email" },
    sessions: { id: "n || id", user_id: userId, token: "n || token" },
    threads: { id: threadId, user_id: userId },
    messages: { thread_id: threadId },
    history: { thread_id: threadId },
    traces: { id: "n || id", thread_id: threadId },
    orders: { id: threadId, user_id: userId, reference: "reference || n" },
  };
  for (const [table, changed] of Object.entries(changes)) {
    const columns = await sql<{ name: string }[]>`
      select column_name as name from information_schema.columns
      where table_schema = 'public' and table_name = ${table} and is_identity = 'NO' and is_generated = 'NEVER'`;
    const names = columns.map(({ name }) => `"${name}"`);
    const values = columns.map(({ name }) => changed[name] ?? `"${name}"`);
    await sql.unsafe(`insert into ${table} (${names}) select ${values} from generate_series(2, ${users}) n, ${table}`);
  }
  await sql`vacuum analyze`;
  await sql`checkpoint`;
  await sql.end();
  return { app, user };
}
