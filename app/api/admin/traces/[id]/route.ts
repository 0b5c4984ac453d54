import { readAnyTrace } from "@/lib/conversation/queue/running";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(({ runtime, id }) => readAnyTrace(runtime, id));
