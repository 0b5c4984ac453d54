import { countWaiting } from "@/lib/operator/inbox/read";
import { deskRoute } from "../../desk-route";

export const GET = deskRoute(async ({ runtime }) => ({ count: await countWaiting(runtime.db) }));
