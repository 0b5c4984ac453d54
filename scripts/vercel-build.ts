// Vercel's build. The database comes last, so that a build that fails leaves it as the running release needs it.
import { offerSetup } from "@/cli/offer-setup";
import { embedForAWhile } from "@/lib/indexing";
import { readConfig } from "@/lib/platform/config";
import { isAppError } from "@/lib/platform/errors";
import { openRuntime } from "@/lib/runtime";
import { buildApp } from "./launcher/build.js";

try {
  const config = readConfig({ ...process.env, VERCEL: "1" });
  await buildApp();
  const runtime = await openRuntime(config);
  console.error("The database is up to date.");
  await Promise.all([embedForAWhile(runtime), offerSetup(runtime)]).finally(runtime.close);
} catch (error) {
  console.error(isAppError(error) ? error.message : error);
  process.exitCode = 1;
}
