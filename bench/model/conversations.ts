import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { z } from "zod";
import { AppError, messageOf, parseInput } from "@/lib/platform/errors";
import { Day } from "@/lib/platform/time";

const Turn = z.object({ role: z.enum(["user", "assistant"]), text: z.string() });

/** A list holds the strings that are all accepted. */
const Label = z.union([z.string(), z.number(), z.array(z.string())]);
export type Label = z.infer<typeof Label>;

/** The last turn is the message under test. Its slots include those that earlier turns gave. */
const Conversation = z.object({
  id: z.coerce.string(),
  now: Day,
  turns: z.array(Turn).refine((turns) => turns.at(-1)?.role === "user", "must end with a turn of the user's"),
  /** A `skill` of null means that nothing should be searched for. */
  expect: z.object({ skill: z.string().nullable(), slots: z.record(z.string(), Label) }),
  /** Slots that are neither rewarded nor penalised. */
  unscored: z.array(z.string()).default([]),
  /** The label depends on a convention, so the conversation is left out. */
  ambiguous: z.boolean().default(false),
});
export type Conversation = z.infer<typeof Conversation>;

export function readConversations(file: string): Conversation[] {
  let place = file;
  try {
    const conversations = readFileSync(file, "utf8")
      .split("\n")
      .flatMap((line, index) => {
        place = `${file}, line ${index + 1}`;
        return line.trim() ? [parseInput(Conversation, JSON.parse(line))] : [];
      });
    return conversations.filter(({ ambiguous }) => !ambiguous);
  } catch (cause) {
    throw new AppError("invalid_request", `${place}: ${messageOf(cause)}`, { cause });
  }
}

/** The same seed always draws the same conversations, and a smaller sample is the start of a larger one. */
export function sample(conversations: Conversation[], limit: number | undefined, seed: string): Conversation[] {
  const lot = ({ id }: Conversation): string => createHash("sha256").update(`${seed} ${id}`).digest("hex");
  return conversations.toSorted((a, b) => (lot(a) < lot(b) ? -1 : 1)).slice(0, limit);
}
