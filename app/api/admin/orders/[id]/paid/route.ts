import { z } from "zod";
import { readJson } from "@/app/api/http";
import { markPaid } from "@/lib/travel/booking";
import { deskRoute } from "../../../desk-route";

const Body = z.object({ paid: z.boolean() });

export const POST = deskRoute(async ({ request, runtime, actor, id, locale }) => {
  const { paid } = await readJson(request, Body);
  return markPaid(runtime, actor, id, paid, locale);
});
