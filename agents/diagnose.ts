import type { Config } from "@/lib/config";
import { examine, type Finding } from "@/lib/doctor/finding";
import { examineServices } from "@/lib/doctor/services";
import type { Embedder } from "@/lib/embedding/embedder";
import { registry } from ".";
import { faultsIn } from "./remote/registry";

/** What `doctor` and the desk find. A server lends its embedder, since a second local model would cost its memory again. */
export async function examineAll(
  config: Config,
  tryDatabase: () => Promise<string>,
  embedder?: Embedder,
): Promise<Finding[]> {
  const database = await examine("database", tryDatabase);
  const settings = await examine("settings", async () => {
    const faults = faultsIn(config.AGENTS ?? {}, registry);
    if (faults.length > 0) throw new Error(`AGENTS: ${faults.join("; ")}`);
    return "All are valid.";
  });
  return [settings, database, ...(await examineServices(config, embedder))];
}
