import { headers } from "next/headers";
import { cache } from "react";
import { currentMember, type Member } from "@/lib/identity/auth/operator";
import type { Runtime } from "@/lib/runtime";
import { pageRuntime } from "./page-runtime";

/** The account for which a page is being drawn; a guest has none. It is read once for each request. */
export const viewer = cache(async (): Promise<{ runtime: Runtime; member?: Member }> => {
  const runtime = await pageRuntime();
  return { runtime, member: await currentMember(runtime, await headers()) };
});
