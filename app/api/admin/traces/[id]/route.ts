import { readAnyTrace } from "@/lib/platform/trace/store";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(({ runtime, id }) => readAnyTrace(runtime, id));
