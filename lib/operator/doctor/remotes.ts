import type { Config } from "@/lib/platform/config";
import { readListing, remotesIn } from "@/lib/protocols/remote/directory";
import { examine, type Finding, fault } from "./finding";

export function examineRemotes(config: Config): Promise<Finding>[] {
  return remotesIn(config).map(([name, setting]) =>
    examine({ zh: `智能体 ${name}`, en: `agent ${name}` }, async () => {
      const listing = await readListing(config, setting);
      if ("card" in listing) {
        const skills = listing.card.skills.map(({ id }) => id).join(", ");
        return { zh: `提供的技能：${skills || "无"}。`, en: `Its card offers: ${skills || "nothing"}.` };
      }
      const absent = setting.tools?.filter((tool) => !listing.tools.some((known) => known.name === tool)) ?? [];
      if (absent.length > 0)
        throw fault({ zh: `没有名为 ${absent.join("、")} 的工具。`, en: `It has no tool named ${absent.join(", ")}.` });
      return { zh: "允许使用的工具都在。", en: "It has every tool that is allowed." };
    }),
  );
}
