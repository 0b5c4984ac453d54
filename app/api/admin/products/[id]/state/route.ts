import { readJson } from "@/app/api/http";
import { StateEdit, setSaleState } from "@/lib/operator/products/sale-state";
import { deskRoute } from "../../../desk-route";

export const PUT = deskRoute(async ({ request, runtime, actor, id }) => {
  const { state } = await readJson(request, StateEdit);
  await setSaleState(runtime, actor, id, state);
  return { state };
});
