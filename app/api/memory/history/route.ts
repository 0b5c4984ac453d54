import { currentUser } from "@/lib/auth/session";
import { forgetHistory, MAX_SEARCHED, searchHistory } from "@/lib/memory/history";
import { route } from "../../http";

export const GET = route(async (request, runtime) => {
  const userId = await currentUser(runtime, request.headers);
  return Response.json({ history: userId ? await searchHistory(runtime, userId, { limit: MAX_SEARCHED }) : [] });
});

export const DELETE = route(async (request, runtime) => {
  const userId = await currentUser(runtime, request.headers);
  if (userId) await forgetHistory(runtime, userId);
  return new Response(null, { status: 204 });
});
