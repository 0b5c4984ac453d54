import { InboxQuery, listEnquiries } from "@/lib/operator/inbox/read";
import { deskRoute, readQuery } from "../desk-route";

export const GET = deskRoute(({ request, runtime }) => listEnquiries(runtime, readQuery(request, InboxQuery)));
