import { headers } from "next/headers";
import { cache } from "react";
import { currentMember, type Member } from "@/lib/auth/operator";
import { getRuntime, type Runtime } from "@/lib/runtime";

/** The account for which a page is being drawn; a guest has none. It is read once for each request. */
export const viewer = cache(async (): Promise<{ runtime: Runtime; member?: Member }> => {
  // First, so that the build learns that the page is dynamic before it would open the database.
  const given = await headers();
  const runtime = await getRuntime();
  return { runtime, member: await currentMember(runtime, given) };
});
