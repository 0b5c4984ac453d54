import { readJson } from "@/app/api/http";
import { ExportRequest, exportOrders } from "@/lib/operator/desk/export";
import { csvFile, deskRoute, streamOf } from "../../desk-route";

/** A POST, so that no link can start an export in the operator's name. */
export const POST = deskRoute(async ({ request, runtime, actor }) => {
  const lines = exportOrders(runtime, actor, await readJson(request, ExportRequest));
  return csvFile("orders.csv", await streamOf(lines));
});
