import { examine, type Finding, fault } from "@/lib/operator/doctor/finding";
import { examineServices } from "@/lib/operator/doctor/services";
import type { Config } from "@/lib/platform/config";
import type { Embedder } from "@/lib/platform/embedding/embedder";
import type { Text } from "@/lib/platform/locale";
import { registry } from ".";
import { faultsIn } from "./remote/registry";

export const SETTINGS: Text = { zh: "配置", en: "settings" };

/** What `doctor` and the desk find. A server lends its embedder, since a second local model would cost its memory again. */
export async function examineAll(
  config: Config,
  tryDatabase: () => Promise<Text>,
  embedder?: Embedder,
): Promise<Finding[]> {
  const database = await examine({ zh: "数据库", en: "database" }, tryDatabase);
  const settings = await examine(SETTINGS, async () => {
    const faults = faultsIn(config.AGENTS ?? {}, registry);
    if (faults.length > 0) throw fault({ zh: "AGENTS 的配置有误，详见原始信息。", en: `AGENTS: ${faults.join("; ")}` });
    return { zh: "全部有效。", en: "All are valid." };
  });
  return [settings, database, ...(await examineServices(config, embedder))];
}
