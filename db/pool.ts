// A connection pool that notices when Postgres stops answering. A timeout on each query could not tell that from a slow
// query, so while queries wait and none is answered, a separate connection probes whether the server is there.
import { drizzle } from "drizzle-orm/postgres-js";
import postgres, { type Options, type Sql } from "postgres";

/** Time is counted in ticks, so that a stall of this process is not taken for the server's. */
const TICK_MS = 250;
const ASK_AFTER_TICKS = 2;
const GIVE_UP_TICKS = 14;
/** A serverless database that has been left alone for this long may be asleep, and gets the time to wake. */
const ASLEEP_AFTER_MS = 120_000;
const WAKING_TICKS = 60;
/**
 * How long "Postgres is silent" is believed unrenewed. A serverless function, once thawed, must not act on old news.
 */
const VERDICT_MS = 2000;

const SETTINGS = {
  onnotice: () => {},
  connect_timeout: (WAKING_TICKS * TICK_MS) / 1000,
  backoff: () => 0.5,
  // Supavisor before 2.10 and PgBouncer 1.18 lose the answers to pipelined queries. And a pipelined query that waits
  // for a lock would hold up those behind it.
  max_pipeline: 1,
};

class Silence extends Error {
  readonly code = "CONNECTION_SILENT";
  override message = "Postgres does not answer";
}

/** The part of the driver that drizzle uses, and `close`. While the server is silent, every query fails at once. */
export function openPool(
  url: string,
  options: Options<Record<string, never>>,
): { client: Sql; close(): Promise<void> } {
  function connect(max: number, more = {}): Sql {
    const client = postgres(url, { ...SETTINGS, ...options, max, ...more });
    // Called for its side effect: drizzle sets how the driver reads dates and JSON.
    drizzle({ client });
    return client;
  }
  const connectProbe = (): Sql => connect(1, { idle_timeout: 3, fetch_types: false });
  let [pool, probe] = [connect(10), connectProbe()];
  let heardAt = 0;
  let silentTicks = 0;
  let patience = WAKING_TICKS;
  let isAsking = false;
  /** When the server was last found to be silent, if it has not answered since. */
  let silentAt: number | undefined;

  function hear(): void {
    [heardAt, silentTicks, silentAt] = [Date.now(), 0, undefined];
  }

  function ask(): void {
    const asked = probe;
    isAsking = true;
    // A refusal ends the silence too: the driver then fails the queries by itself.
    const answered = (): void => {
      if (asked !== probe) return;
      isAsking = false;
      hear();
    };
    asked`select 1`.simple().then(answered, answered);
  }

  /** Marks the server as silent, and replaces all connections: after a failover the old ones would never answer. */
  function giveUp(): void {
    const old = [pool, probe];
    [pool, probe] = [connect(10), connectProbe()];
    [silentAt, silentTicks, isAsking] = [Date.now(), 0, false];
    for (const client of old) void client.end({ timeout: 0 });
    ask();
  }

  const isSilent = (): boolean => silentAt !== undefined && Date.now() - silentAt < VERDICT_MS;

  const watch = setInterval(() => {
    if (isSilent()) silentAt = Date.now();
    else silentAt = undefined;
    const { connections, idle, waiting } = pool.stats;
    if (!silentAt && waiting === 0 && idle === connections) silentTicks = 0;
    else if (++silentTicks === 1)
      patience = silentAt || Date.now() - heardAt < ASLEEP_AFTER_MS ? GIVE_UP_TICKS : WAKING_TICKS;
    else if (silentTicks >= patience) giveUp();
    else if (silentTicks >= ASK_AFTER_TICKS && !isAsking) ask();
  }, TICK_MS).unref();

  function heard(unsafe: Sql["unsafe"]): Sql["unsafe"] {
    return ((...given: Parameters<Sql["unsafe"]>) => {
      if (isSilent()) throw new Silence();
      const query = unsafe(...given);
      query.then(hear, () => {});
      return query;
    }) as Sql["unsafe"];
  }

  const client = {
    options: pool.options,
    unsafe: heard(((...given: Parameters<Sql["unsafe"]>) => pool.unsafe(...given)) as Sql["unsafe"]),
    async begin(work: (tx: unknown) => unknown) {
      if (isSilent()) throw new Silence();
      return pool.begin((tx) => work(Object.assign(tx, { unsafe: heard(tx.unsafe) })));
    },
  };
  return {
    client: client as unknown as Sql,
    async close() {
      clearInterval(watch);
      await Promise.all([pool.end({ timeout: 5 }), probe.end({ timeout: 0 })]);
    },
  };
}
