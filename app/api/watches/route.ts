import { listWatches } from "@/lib/conversation/watches/store";
import { callingUser, requestLocale, route } from "../http";

export const GET = route(async (request, runtime) => {
  const userId = await callingUser(request, runtime);
  return Response.json({ watches: userId ? await listWatches(runtime, userId, requestLocale(request)) : [] });
});
