import { deleteAnswer, editAnswer, NewAnswer } from "@/lib/travel/knowledge/answers";
import { readJson } from "../../../http";
import { deskRoute } from "../../desk-route";

export const PUT = deskRoute(async ({ request, runtime, actor, id }) =>
  editAnswer(runtime, actor, id, await readJson(request, NewAnswer)),
);

export const DELETE = deskRoute(async ({ runtime, actor, id }) => {
  await deleteAnswer(runtime, actor, id);
  return new Response(null, { status: 204 });
});
