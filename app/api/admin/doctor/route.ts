import { examineAll } from "@/agents/diagnose";
import { describeDatabase } from "@/lib/operator/doctor/database";
import { deskRoute } from "../desk-route";

export const maxDuration = 300;

/** A POST, since it spends a request on each outside service. */
export const POST = deskRoute(async ({ runtime }) => ({
  findings: await examineAll(runtime.config, () => describeDatabase(runtime), runtime.embedder),
}));
