import { deleteDocument } from "@/lib/travel/knowledge/store";
import { deskRoute } from "../../desk-route";

export const DELETE = deskRoute(async ({ runtime, actor, id }) => {
  await deleteDocument(runtime, actor, id);
  return new Response(null, { status: 204 });
});
