import { AuditQuery, listWrites } from "@/lib/identity/audit/list";
import { readQuery } from "../../http";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(({ request, runtime }) => listWrites(runtime.db, readQuery(request, AuditQuery)));
