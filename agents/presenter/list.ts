import { rowsOf } from "@/lib/conversation/chat/screen";
import type { Registry } from "@/lib/conversation/coordinator/registry";
import type { SkillResult } from "@/lib/conversation/coordinator/task";
import type { Locale, Text } from "@/lib/platform/locale";
import { showsAmongItems } from "@/lib/travel/catalogue/unpriced-show";
import { ownLink } from "@/lib/travel/providers/vendors";

const SOURCE: Text = { zh: "来源：", en: "source: " };
const SAMPLE: Text = { zh: "示例数据", en: "sample data" };

/** A card as plain text, for readers that draw none. */
export function listOf(result: SkillResult, registry: Registry, locale: Locale): string {
  const { skill: skillId, sources, items, notice, links = [] } = showsAmongItems(result);
  const skill = registry.skill(skillId);
  const names = sources.map((source) => (source === "sample" ? SAMPLE[locale] : source));
  // A row's further fares stand under its number.
  const lines = rowsOf(items).flatMap((row) =>
    row.items.map(
      (item, at) => `${(at === 0 ? `${row.number}.` : "").padStart(4)} ${skill.describe(item, locale)}${linkOf(item)}`,
    ),
  );
  const why = items.length > 0 ? [] : [notice ?? [], links.map(({ title, url }) => `${title}: ${url}`)].flat();
  return [`${skill.title[locale]} (${SOURCE[locale]}${names.join(", ")})`, ...lines, ...why].join("\n");
}

/** Where to buy an offer that is sold elsewhere. */
function linkOf(item: unknown): string {
  const { source = "", url } = (item ?? {}) as { source?: string; url?: string };
  const link = ownLink(source, url);
  return link ? ` ${link}` : "";
}
