import { exportUser } from "@/lib/accounts/export";
import { asUserOrGuest } from "../../actor";
import { route } from "../../http";

const HEADERS = {
  "content-type": "application/json; charset=utf-8",
  "content-disposition": 'attachment; filename="smartvoyage.json"',
};

export const GET = route((request, runtime) =>
  asUserOrGuest(
    request,
    runtime,
    async (actor) => new Response(JSON.stringify(await exportUser(runtime, actor), null, 2), { headers: HEADERS }),
  ),
);
