import { z } from "zod";
import { currentUser } from "@/lib/auth/session";
import { listThreads } from "@/lib/chat/threads";
import { userText } from "@/lib/chat/user-text";
import { parseInput } from "@/lib/errors";
import { route } from "../http";

const Query = z.object({ q: userText(200, 0).optional() });

export const GET = route(async (request, runtime) => {
  const { q } = parseInput(Query, Object.fromEntries(new URL(request.url).searchParams));
  const userId = await currentUser(runtime, request.headers);
  return Response.json({ threads: userId ? await listThreads(runtime, userId, q) : [] });
});
