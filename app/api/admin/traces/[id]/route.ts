import { readAnyTrace } from "@/lib/trace/store";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(({ runtime, id }) => readAnyTrace(runtime, id));
