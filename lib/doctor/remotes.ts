import type { Config } from "../config";
import { readListing, remotesIn } from "../remote/directory";
import { examine, type Finding } from "./finding";

export function examineRemotes(config: Config): Promise<Finding>[] {
  return remotesIn(config).map(([name, setting]) =>
    examine(`agent ${name}`, async () => {
      const listing = await readListing(config, setting);
      if ("card" in listing)
        return `Its card offers: ${listing.card.skills.map(({ id }) => id).join(", ") || "nothing"}.`;
      const absent = setting.tools?.filter((tool) => !listing.tools.some((known) => known.name === tool)) ?? [];
      if (absent.length > 0) throw new Error(`It has no tool named ${absent.join(", ")}.`);
      return "It has every tool that is allowed.";
    }),
  );
}
