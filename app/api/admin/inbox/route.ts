import { InboxQuery, listEnquiries } from "@/lib/operator/inbox/read";
import { readQuery } from "../../http";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(({ request, runtime }) => listEnquiries(runtime, readQuery(request, InboxQuery)));
