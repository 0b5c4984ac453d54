import { z } from "zod";
import { readTrace } from "@/lib/platform/trace/store";
import { ownerAndId, route } from "../../http";

const TraceId = z.hex().length(32);

export const GET = route(async (request, runtime, params) => {
  const [userId, id] = await ownerAndId(request, runtime, TraceId.safeParse(params.id), "trace");
  return Response.json(await readTrace(runtime, userId, id));
});
