import { z } from "zod";
import { defineTool } from "@/lib/conversation/coordinator/tool";
import { userText } from "@/lib/platform/text/user-text";
import { MAX_QUESTION, Passage } from "@/lib/travel/knowledge/api";
import { foundSchema } from "@/lib/travel/result";
import { answerQuestion } from "./own-terms";

export const queryKnowledge = defineTool({
  name: "query_knowledge",
  title: { zh: "查商家的条款", en: "Search the shop's terms" },
  description: "Find the passages of the agency's documents that answer a question; none, when they do not answer it.",
  input: z.object({
    query_text: userText(MAX_QUESTION).describe("A whole question about refunds, luggage, cover or other terms"),
  }),
  output: foundSchema(Passage),
  annotations: { readOnlyHint: true, openWorldHint: false },
  run: ({ query_text: question }, { runtime, locale }) => answerQuestion(runtime, question, locale),
});
