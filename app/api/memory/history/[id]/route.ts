import { z } from "zod";
import { forgetRequest } from "@/lib/conversation/memory/history";
import { ownerAndId, route } from "../../../http";

const Id = z.string().regex(/^\d{1,15}$/);

export const DELETE = route(async (request, runtime, params) => {
  const [userId, id] = await ownerAndId(request, runtime, Id.safeParse(params.id), "look-up");
  await forgetRequest(runtime, userId, Number(id));
  return new Response(null, { status: 204 });
});
