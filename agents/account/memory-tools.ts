import { z } from "zod";
import { defineTool, ownerOf, type ToolContext } from "@/lib/conversation/coordinator/tool";
import { changesBetween } from "@/lib/conversation/memory/edit";
import { PastRequest, searchHistory } from "@/lib/conversation/memory/history";
import { PreferenceChange, PreferenceEdit } from "@/lib/conversation/memory/preferences";
import { editPreferences, readProfile } from "@/lib/conversation/memory/profile";
import { PlaceKey } from "@/lib/travel/places/place";
import { type Found, foundSchema } from "@/lib/travel/result";

const MAX_RECALLED = 5;

function found<Item>({ runtime }: ToolContext, items: Item[]): Found<Item> {
  return { sources: [], asOf: runtime.now().toISOString(), items };
}

export const queryPreferences = defineTool({
  name: "query_preferences",
  title: { zh: "查我的偏好", en: "Read my preferences" },
  description: "What is remembered of the caller. Each item's `after` is its present value.",
  input: z.object({}),
  output: foundSchema(PreferenceChange),
  annotations: { readOnlyHint: true, openWorldHint: false },
  isPersonal: true,
  async run(_, context) {
    const { preferences } = await readProfile(context.runtime.db, ownerOf(context).userId);
    return found(context, changesBetween({}, preferences));
  },
});

export const updatePreferences = defineTool({
  name: "update_preferences",
  title: { zh: "修改我的偏好", en: "Change my preferences" },
  description: "Remember or forget what the caller says of themselves. The items are what changed.",
  input: PreferenceEdit,
  output: foundSchema(PreferenceChange),
  annotations: { readOnlyHint: false, destructiveHint: true, idempotentHint: true, openWorldHint: false },
  isPersonal: true,
  run: async (edit, context) => found(context, await editPreferences(context.runtime, ownerOf(context), edit)),
});

export const queryHistory = defineTool({
  name: "query_history",
  title: { zh: "查我问过什么", en: "Search my past requests" },
  description: "What the caller has looked up before, newest or nearest first.",
  input: z.object({
    skill: z.string().max(64).optional().describe("Such as train or hotel"),
    city: PlaceKey.optional(),
    query_text: z.string().max(200).optional(),
  }),
  output: foundSchema(PastRequest),
  annotations: { readOnlyHint: true, openWorldHint: false },
  isPersonal: true,
  async run({ skill, city, query_text: words }, context) {
    const query = { skill, city, words, limit: MAX_RECALLED };
    return found(context, await searchHistory(context.runtime, ownerOf(context).userId, query));
  },
});
