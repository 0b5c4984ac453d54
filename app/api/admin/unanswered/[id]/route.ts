import { dismissUnanswered } from "@/lib/operator/desk/unanswered";
import { deskRoute } from "../../desk-route";

export const DELETE = deskRoute(async ({ runtime, id }) => {
  await dismissUnanswered(runtime.db, id);
  return new Response(null, { status: 204 });
});
