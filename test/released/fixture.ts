// A small shop as one release stored it, and all that its people can read of it.
import { sql } from "drizzle-orm";
import { openEmbedded } from "@/db/client";
import { readThread } from "@/lib/conversation/chat/read-thread";
import { listThreads } from "@/lib/conversation/chat/threads";
import { searchHistory } from "@/lib/conversation/memory/history";
import { readProfile } from "@/lib/conversation/memory/profile";
import { listTrips } from "@/lib/conversation/saved-trips/store";
import { listWatches } from "@/lib/conversation/watches/store";
import { listKeys } from "@/lib/identity/keys/keys";
import { InboxQuery, listEnquiries } from "@/lib/operator/inbox/read";
import { readConfig } from "@/lib/platform/config";
import { migrationsFolder } from "@/lib/platform/startup/package-root";
import { createRuntime } from "@/lib/runtime";
import { listOrders, listTravellers, revealTravellers } from "@/lib/travel/booking";
import { listDocuments } from "@/lib/travel/knowledge/store";
import { readShop } from "@/lib/travel/shop";
import { NOW } from "../runtime";

export const ACCOUNT = { email: "owner@example.com", password: "a password for a fixture" };

const SETTINGS = {
  OFFLINE: "1",
  LOG_LEVEL: "silent",
  SAMPLE_DATA: "off",
  EMBEDDER: "off",
  APP_SECRET: "the secret of a release's fixture, and of nothing else",
};

export async function openFixture(folder?: string, dump?: Blob) {
  const connection = await openEmbedded(migrationsFolder(), folder, dump);
  return { ...createRuntime(readConfig(SETTINGS), connection, SETTINGS.APP_SECRET, () => NOW), dump: connection.dump };
}

export async function rowCounts({ db }) {
  const { rows } = await db.execute(sql`select tablename from pg_tables where schemaname = 'public' order by 1`);
  const counts = {};
  for (const { tablename } of rows) counts[tablename] = await db.$count(sql.identifier(tablename));
  return counts;
}

export async function contentsOf(runtime, userId) {
  const actor = { userId, channel: "web" };
  const [threads, orders] = [await listThreads(runtime, userId), await listOrders(runtime, actor)];
  // The clock stands still here, so every thread has the same time, and they are sorted by id.
  threads.sort((a, b) => a.id.localeCompare(b.id));
  const contents = {
    threads: await Promise.all(threads.map(async ({ id }) => ({ id, ...(await readThread(runtime, userId, id)) }))),
    orders,
    documents: [...(await revealTravellers(runtime, { userId, channel: "desk" }, [orders[0].id]))],
    travellers: await listTravellers(runtime, actor),
    profile: await readProfile(runtime.db, userId),
    history: await searchHistory(runtime, userId),
    trips: await listTrips(runtime.db, userId),
    keys: await listKeys(runtime, actor),
  };
  return JSON.parse(JSON.stringify(contents));
}

/** What a shop and one of its customers can read of the things that releases have stored since 0.2. */
export async function shopContentsOf(runtime, customerId) {
  const [{ id }] = await listThreads(runtime, customerId);
  const contents = {
    shop: await readShop(runtime.db),
    documents: await listDocuments(runtime, "zh"),
    enquiries: await listEnquiries(runtime, InboxQuery.parse({})),
    watches: await listWatches(runtime, customerId, "zh"),
    orders: await listOrders(runtime, { userId: customerId, channel: "web" }),
    thread: await readThread(runtime, customerId, id),
  };
  return JSON.parse(JSON.stringify(contents));
}
