import { z } from "zod";
import { listThreads } from "@/lib/conversation/chat/threads";
import { userText } from "@/lib/platform/text/user-text";
import { callingUser, readQuery, route } from "../http";

const Query = z.object({ q: userText(200, 0).optional() });

export const GET = route(async (request, runtime) => {
  const { q } = readQuery(request, Query);
  const userId = await callingUser(request, runtime);
  return Response.json({ threads: userId ? await listThreads(runtime, userId, q) : [] });
});
