import { tryMessage } from "@/agents/turn/trial";
import type { Runtime } from "@/lib/runtime";
import { deleteDocument, saveDocument } from "@/lib/travel/knowledge/store";
import { SHOPS } from "./shops";

export interface Outcome {
  question: string;
  isAnswerable: boolean;
  /** The reply quotes the clause that answers or, where none does, nothing. */
  isRight: boolean;
  reply: string;
}

/** Puts each shop's questions to the assistant as a customer's first message, with only that shop's terms loaded. */
export async function askShops(runtime: Runtime, shops = SHOPS): Promise<Outcome[]> {
  const actor = { userId: "operator", channel: "desk" } as const;
  const outcomes: Outcome[] = [];
  for (const { fileName, text, questions } of shops) {
    const { id } = await saveDocument(runtime, actor, fileName, Buffer.from(text));
    for (const line of questions.trim().split("\n")) {
      const [question = "", words] = line.split("|");
      const { reply, items } = await tryMessage(runtime, actor.userId, question, "en", new AbortController().signal);
      outcomes.push({
        question,
        isAnswerable: Boolean(words),
        isRight: words ? reply.includes(words) : !items[0],
        reply,
      });
    }
    await deleteDocument(runtime, actor, id);
  }
  return outcomes;
}
