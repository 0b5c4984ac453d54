import { z } from "zod";
import { tryMessage } from "@/agents/turn/trial";
import { userText } from "@/lib/platform/text/user-text";
import { MAX_QUESTION } from "@/lib/travel/knowledge/api";
import { readQuery } from "../../../http";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(({ request, runtime, actor, locale }) => {
  const { q } = readQuery(request, z.object({ q: userText(MAX_QUESTION) }));
  return tryMessage(runtime, actor.userId, q, locale, request.signal);
});
