// Pages import this file, so it must stay free of server code.
import { z } from "zod";
import { Money } from "@/lib/platform/money";
import { Day } from "@/lib/platform/time";

export const WatchKind = z.enum(["train", "flight", "hotel", "concert", "tour"]);
export type WatchKind = z.infer<typeof WatchKind>;

export const isWatchable = (skill: string): skill is WatchKind => WatchKind.safeParse(skill).success;

export const Watch = z.object({
  id: z.string(),
  kind: WatchKind,
  title: z.string().describe("What is watched, in words"),
  until: z.enum(["price", "seat", "sale"]),
  waitsFor: z.string().describe("What it waits for, in words"),
  limit: Money.optional().describe("The highest price that it tells of; a night's, for a hotel"),
  lastDay: Day,
  state: z.enum(["waiting", "told"]),
  threadId: z.string().nullable().describe("Where it tells, unless that thread was deleted"),
  checkedAt: z.string(),
  isSample: z.boolean(),
});
export type Watch = z.infer<typeof Watch>;

declare module "../coordinator/items" {
  interface SkillItems {
    watch: Watch;
  }
}

export type Until = Watch["until"];

export const StopLink = z.object({ token: z.string().max(500).describe("From the link in an alert's email") });
