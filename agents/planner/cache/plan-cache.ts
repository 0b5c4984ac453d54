// Caches of plans. An entry never holds a result: a hit runs the plan again, so no price can go stale. An answer about
// the screen is found again only while the screen is the same.

import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Step } from "@/lib/conversation/coordinator/step";
import { digestOf } from "@/lib/platform/cache/digest";
import { findSimilar, keepSimilar, type Likeness } from "@/lib/platform/cache/semantic";
import { tryEmbed } from "@/lib/platform/embedding/vectors";
import { PRODUCT } from "@/lib/platform/product";
import type { Runtime } from "@/lib/runtime";
import type { Plan } from "../../situation/plan";
import type { Reading, Turn } from "../../situation/situation";
import { isRewording } from "./rewording";
import { type Unexplained, unexplainedIn, wordsOf } from "./unexplained";

const EXACT_SECONDS = 600;

export interface Entry {
  plan: Plan;
  /** The steps as they were planned, before any ran. */
  steps: Step[];
}

/** An entry of the semantic cache, with the words that a later message must match. */
type Worded = Entry & Pick<Unexplained, "phrases">;

/** Both caches, for one message of one user. */
export interface PlanCache {
  exact(turn: Turn): Promise<Entry | undefined>;
  similar(turn: Turn, reading: Reading): Promise<Entry | undefined>;
  keep(entry: Entry): Promise<void>;
}

const digests = new WeakMap<Registry, string>();

/** Changes when a skill or an argument is added or removed, as when the operator adds a remote agent. */
function skillsDigest(registry: Registry): string {
  const digest = digests.get(registry) ?? digestOf(registry.skills.map(({ id, args }) => [id, Object.keys(args)]));
  digests.set(registry, digest);
  return digest;
}

/** With `isRefresh`, the caches find nothing, and the new plan replaces the cached one. */
export function planCache(runtime: Runtime, userId: string, turn: Turn, isRefresh = false): PlanCache {
  const { cache, config } = runtime;
  const { locale, today, brief, screen, memory, preferences, registry, text } = turn;
  const planner = [PRODUCT.version, config.PLANNER, config.LLM_MODEL, config.LLM_MODEL_PLANNER, skillsDigest(registry)];
  const seen = [screen.cards.map(({ args, items }) => [args, items]), screen.orders, screen.focus];
  const context = digestOf([userId, locale, today, brief, seen, memory, preferences, planner]);
  // The key is case-sensitive, since "Nice" is a town and "nice" is not.
  const key = `plan:${digestOf([context, text.normalize("NFKC").replace(/ +/g, " ")])}`;
  let likeness: Likeness | undefined;
  let phrases: Unexplained["phrases"] = [];
  let found: { in: "exact" | "semantic"; json: string } | undefined;

  /**
   * Whether a cached answer still fits what is on sale. Learning that takes a query, so it is left out of the key and
   * checked only for entries with an answer.
   */
  async function stillHolds({ plan: { answer } }: Entry): Promise<boolean> {
    return !answer || answer.about === digestOf([await turn.coverage?.()]);
  }

  async function exact({ span }: Turn): Promise<Entry | undefined> {
    if (isRefresh) return undefined;
    const json = await span.within("cache", "exact", async (own) => {
      const kept = await cache.get(key);
      own.note({ store: cache.kind, hit: kept !== undefined });
      return kept;
    });
    if (json === undefined || !(await stillHolds(JSON.parse(json)))) return undefined;
    found = { in: "exact", json };
    return JSON.parse(json);
  }

  function similar({ span, signal }: Turn, reading: Reading): Promise<Entry | undefined> {
    return span.within("cache", "semantic", async (own) => {
      const unexplained = unexplainedIn(text, reading, turn);
      if (!isRefresh) own.note({ hit: false });
      if (!unexplained) return undefined;
      ({ phrases } = unexplained);
      const words = phrases.map(wordsOf).join(", ");
      const vector = await tryEmbed(runtime, words, signal);
      own.note({ compared: words });
      if (words && !vector) return undefined;
      likeness = { userId, vector, signature: digestOf([context, meaningOf(reading), unexplained.marks]) };
      if (isRefresh) return undefined;

      for (const row of await findSimilar(runtime, likeness)) {
        const { phrases: kept, ...entry } = row.entry as Worded;
        if (!(await isRewording(runtime, phrases, kept, signal)) || !(await stillHolds(entry))) continue;
        own.note({ hit: true, similarity: row.near });
        found = { in: "semantic", json: JSON.stringify(entry) };
        return entry;
      }
      return undefined;
    });
  }

  async function keep(entry: Entry): Promise<void> {
    const json = JSON.stringify(entry);
    await Promise.all([
      (found?.in !== "exact" || found.json !== json) && cache.set(key, json, EXACT_SECONDS),
      likeness && !found && keepSimilar(runtime, likeness, { ...entry, phrases }),
    ]);
  }

  return { exact, similar, keep };
}

/** What the rules understood of a message, without the user's wording, so that two wordings compare equal. */
function meaningOf({ steps, problems, brief, focus }: Reading): unknown {
  return JSON.parse(
    JSON.stringify([steps, problems.length, brief, focus], (key, value) => (key === "said" ? undefined : value)),
  );
}
