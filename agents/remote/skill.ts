// What the skills of A2A agents and MCP servers have in common.
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { Agent, Skill } from "@/lib/conversation/coordinator/skill";
import type { Outcome } from "@/lib/conversation/coordinator/task";
import type { AgentSetting } from "@/lib/platform/config/agents";
import type { Link } from "@/lib/protocols/remote/link";
import { clean, cleanData, MAX_ITEMS, MAX_TEXT_LENGTH, oneLine } from "@/lib/protocols/remote/untrusted";

const MAX_LINE_LENGTH = 400;

export interface Remote {
  name: string;
  setting: AgentSetting;
  link: Link;
  builtIn: Registry;
  now(): Date;
}

/** The part of an agent that depends on its protocol. */
export type RemotePart = Required<Pick<Agent, "skills" | "dispatch">>;

/** A remote skill's id here. It gets a prefix, since a remote's own ids could clash with a built-in skill's. */
export function skillIdOf({ name }: Remote, id: string): string {
  return `${name}_${id.replace(/[^\p{L}\p{N}-]/gu, "_")}`;
}

function describe(item: unknown): string {
  if (typeof item !== "object" || item === null) return oneLine(String(item), MAX_LINE_LENGTH);
  const fields = Object.entries(item).map(
    ([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
  return oneLine(fields.join(", "), MAX_LINE_LENGTH);
}

/** The rest of the declaration of a skill whose items may be anything. */
export const ANY_ITEMS: Pick<Skill, "isRemote" | "tools" | "call" | "describe" | "summarise"> = {
  isRemote: true,
  tools: [],
  call() {
    throw new Error("A remote skill is run by its agent's own dispatch");
  },
  describe,
  summarise: ([first]) => describe(first).replace(/[.。]$/, ""),
};

/** A remote's data as items: the entries of a list, or else the thing itself. */
export function itemsIn(data: unknown): unknown[] {
  const cleaned = cleanData(data);
  const list = cleaned instanceof Object && "items" in cleaned ? cleaned.items : cleaned;
  return (Array.isArray(list) ? list : [cleaned]).filter((item) => item !== null && item !== undefined);
}

export function textItems(text: string): string[] {
  return [clean(text, MAX_TEXT_LENGTH)].filter(Boolean);
}

export function completed({ name, now }: Remote, skill: string, items: unknown[], isSample = false): Outcome {
  const sources = isSample ? ["sample", name] : [name];
  return {
    state: "completed",
    results: [{ skill, sources, asOf: now().toISOString(), items: items.slice(0, MAX_ITEMS) }],
  };
}

export function failed(words: string): Outcome {
  return { state: "failed", reason: oneLine(words, MAX_LINE_LENGTH).replace(/[.。]$/, "") };
}

/** Puts a question to the user. Their next message comes back as the task's `answer`, with the same `ref`. */
export function asking(text: string, ref: Record<string, string>): Outcome {
  return { state: "input-required", missing: ["answer"], question: { text: clean(text, MAX_LINE_LENGTH), ref } };
}
