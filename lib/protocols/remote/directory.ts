// What the configured remote agents offer, kept fresh in the background.
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Logger } from "pino";
import type { Config } from "@/lib/platform/config";
import type { AgentSetting } from "@/lib/platform/config/agents";
import { messageOf } from "@/lib/platform/errors";
import type { RemoteCard } from "./a2a";
import { linkTo } from "./link";
import type { RemoteTool } from "./mcp";

const LOOK_TIMEOUT_MS = 10_000;
const RETRY_MS = 5000;
const REFRESH_MS = 60_000;
/** How long the first message waits for the remotes to say what they offer. */
const FIRST_WAIT_MS = 2000;

export type Listing = { card: RemoteCard } | { tools: RemoteTool[] };
export type Listings = Readonly<Record<string, Listing>>;

export interface Directory {
  /** What each remote that has ever answered offers, by its name. It is the same object until something changes. */
  listings(): Promise<Listings>;
  /** Waits until each remote has answered or failed once, for a command that will not get a second chance. */
  looked(): Promise<void>;
  close(): void;
}

/** Asks one remote what it offers. The protocols' clients are loaded here, so only where a remote is configured. */
export async function readListing(
  config: Config,
  setting: AgentSetting,
  signal = AbortSignal.timeout(LOOK_TIMEOUT_MS),
): Promise<Listing> {
  const link = linkTo(config, setting);
  if (setting.card) return { card: await (await import("./a2a")).readCard(link, signal) };
  return { tools: await (await import("./mcp")).listRemoteTools(link, setting.tools ?? [], signal) };
}

export function remotesIn({ AGENTS = {} }: Config): [name: string, setting: AgentSetting][] {
  return Object.entries(AGENTS).filter(([, { card, mcp }]) => card ?? mcp);
}

/** No remote is contacted until the directory is first used. */
export function openDirectory(config: Config, log: Logger): Directory {
  let listings: Listings = {};
  let firstLook: Promise<unknown> | undefined;
  let firstWait: Promise<unknown> | undefined;
  let isClosed = false;

  async function watch(name: string, setting: AgentSetting, wasDown = false): Promise<void> {
    if (isClosed) return;
    let isDown = false;
    try {
      const listing = await readListing(config, setting);
      if (!isDeepStrictEqual(listing, listings[name])) listings = { ...listings, [name]: listing };
      if (wasDown) log.info({ agent: name }, "a remote agent is back");
    } catch (error) {
      isDown = true;
      if (!wasDown)
        log.warn({ agent: name, cause: messageOf(error) }, "a remote agent cannot be read, and will be tried again");
    }
    setTimeout(() => watch(name, setting, isDown), isDown ? RETRY_MS : REFRESH_MS).unref();
  }

  async function looked(): Promise<void> {
    firstLook ??= Promise.all(remotesIn(config).map(([name, setting]) => watch(name, setting)));
    await firstLook;
  }

  return {
    looked,
    async listings() {
      firstWait ??= Promise.race([looked(), sleep(FIRST_WAIT_MS, undefined, { ref: false })]);
      await firstWait;
      return listings;
    },
    close() {
      isClosed = true;
    },
  };
}
