import { AuditQuery, listWrites } from "@/lib/identity/audit/list";
import { deskRoute, readQuery } from "../desk-route";

export const GET = deskRoute(({ request, runtime }) => listWrites(runtime.db, readQuery(request, AuditQuery)));
