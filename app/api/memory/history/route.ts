import { forgetHistory, MAX_SEARCHED, searchHistory } from "@/lib/conversation/memory/history";
import { callingUser, route } from "../../http";

export const GET = route(async (request, runtime) => {
  const userId = await callingUser(request, runtime);
  return Response.json({ history: userId ? await searchHistory(runtime, userId, { limit: MAX_SEARCHED }) : [] });
});

export const DELETE = route(async (request, runtime) => {
  const userId = await callingUser(request, runtime);
  if (userId) await forgetHistory(runtime, userId);
  return new Response(null, { status: 204 });
});
