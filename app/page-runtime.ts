import { headers } from "next/headers";
import { getRuntime, type Runtime } from "@/lib/runtime";
import { keepAwake } from "./keep-awake";

export async function pageRuntime(): Promise<Runtime> {
  // Read the headers first, so that the build learns that the page is dynamic before it would open the database.
  await headers();
  const runtime = await getRuntime();
  keepAwake(runtime);
  return runtime;
}
