import { z } from "zod";
import { acceptReplacement } from "@/lib/conversation/saved-trips/availability";
import { readJson } from "../../../http";
import { tripRoute } from "../../trip-route";

const Accepted = z.object({ replacementId: z.string().max(64) });

export const POST = tripRoute(async ({ request, runtime, actor, id, locale }) => {
  const { replacementId } = await readJson(request, Accepted);
  return Response.json(await acceptReplacement(runtime, actor, id, replacementId, locale));
});
