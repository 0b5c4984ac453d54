import { z } from "zod";
import { MAX_QUESTION } from "@/lib/knowledge/api";
import { searchKnowledge } from "@/lib/knowledge/search";
import { userText } from "@/lib/platform/text/user-text";
import { deskRoute, readQuery } from "../../desk-route";

export const GET = deskRoute(({ request, runtime, locale }) =>
  searchKnowledge(runtime, readQuery(request, z.object({ q: userText(MAX_QUESTION) })).q, locale),
);
