import { setupToken } from "@/lib/accounts/setup";
import { hasOperator } from "@/lib/identity/auth/operator";
import { publicUrl } from "@/lib/platform/public-url";
import type { Runtime } from "@/lib/runtime";

export async function offerSetup(runtime: Runtime): Promise<void> {
  if (await hasOperator(runtime.db)) return;
  // A token that was given as a setting is kept out of the log.
  const token = runtime.config.SETUP_TOKEN ? " with your SETUP_TOKEN" : `#token=${setupToken(runtime)}`;
  console.error(`To sell your own inventory, make the first operator at ${publicUrl(runtime.config)}/setup${token}`);
}
