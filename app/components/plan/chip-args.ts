import type { ArgView } from "@/lib/conversation/coordinator/args";
import type { SkillView } from "@/lib/conversation/coordinator/registry";
import type { Locale } from "@/lib/platform/locale";

const CHIPLESS: ArgView["kind"][] = ["offers", "extras", "shown", "facts", "basis"];

export const hasChip = ({ kind, fleeting }: ArgView): boolean => !CHIPLESS.includes(kind) && !fleeting;

/**
 * A personal skill speaks of the others by their ids: the preference to forget, the kind of search to recall, the
 * class to change to. Gives its arguments with each such id in words.
 */
export function withoutIds(
  skill: SkillView,
  args: Record<string, unknown>,
  { skills, locale, all }: { skills: SkillView[]; locale: Locale; all: string },
): Record<string, unknown> {
  if (!skill.personal) return args;
  const choices = skills.flatMap(({ args }) => Object.values(args)).filter((spec) => spec.kind === "choice");
  const labels = new Map([
    ["all", all],
    ...choices.flatMap((spec) => Object.entries(spec.choices).map(([id, { label }]) => [id, label[locale]] as const)),
    ...skills.map(({ id, title }) => [id, title[locale]] as const),
    ...Object.entries(skill.args).map(([name, { label }]) => [name, label[locale]] as const),
  ]);
  const inWords = (id: string): string => labels.get(id) ?? id;
  return Object.fromEntries(
    Object.entries(args).map(([name, value]) => {
      const spec = skill.args[name];
      if (spec?.kind === "exclusions") return [name, (value as string[]).map(inWords)];
      return [name, spec?.kind === "text" && spec.role === "name" ? inWords(value as string) : value];
    }),
  );
}
