import { z } from "zod";
import { userText } from "@/lib/platform/text/user-text";
import { MAX_QUESTION } from "@/lib/travel/knowledge/api";
import { searchKnowledge } from "@/lib/travel/knowledge/search";
import { deskRoute, readQuery } from "../../desk-route";

export const GET = deskRoute(({ request, runtime, locale }) =>
  searchKnowledge(runtime, readQuery(request, z.object({ q: userText(MAX_QUESTION) })).q, locale),
);
