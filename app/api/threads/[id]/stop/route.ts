import { z } from "zod";
import { stopTurn } from "@/lib/conversation/chat/running-turns";
import { ownerAndId, route } from "../../../http";

export const POST = route(async (request, runtime, params) => {
  const [userId, id] = await ownerAndId(request, runtime, z.guid().safeParse(params.id), "thread");
  await stopTurn(runtime, userId, id);
  return new Response(null, { status: 204 });
});
