import type { Text } from "@/lib/platform/locale";
import type { ArgSpecs } from "./args";
import { defineSkill, type Skill } from "./skill";

type InternalSkill<Specs extends ArgSpecs, Item> = { id: string; title: Text; args: Specs } & Pick<
  Skill<Specs, Item>,
  "faults" | "timeoutMs"
> &
  Required<Pick<Skill<Specs, Item>, "perform">>;

/** A skill for `Agent.internalSkills`. It has no words and no tool, since only another skill's expansion asks for it. */
export function defineInternalSkill<Specs extends ArgSpecs, Item>(skill: InternalSkill<Specs, Item>): Skill {
  return defineSkill({
    ...skill,
    description: skill.title.en,
    cues: { zh: [], en: [] },
    examples: [],
    tools: [],
    call() {
      throw new Error("An internal skill is performed, and calls no tool");
    },
    describe: (_, locale) => skill.title[locale],
  });
}
