import { z } from "zod";
import { takeTicket } from "@/lib/accounts/enter-frame";
import { readJson, route } from "../../http";
import { admitCaller } from "../account-route";

export const POST = route(async (request, runtime) => {
  const caller = await admitCaller(request, runtime, "app");
  await readJson(request, z.object({}));
  return Response.json({ ticket: await takeTicket(runtime, caller) });
});
