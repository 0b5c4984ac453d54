import type { Text } from "@/lib/platform/locale";
import type { ArgSpecs } from "./args";
import { defineSkill, type Skill } from "./skill";

type Duty<Specs extends ArgSpecs, Item> = { id: string; title: Text; args: Specs } & Pick<
  Skill<Specs, Item>,
  "faults" | "timeoutMs"
> &
  Required<Pick<Skill<Specs, Item>, "perform">>;

/** A skill for `Agent.duties`. It has no words and no tool, since only another skill's expansion asks for it. */
export function defineDuty<Specs extends ArgSpecs, Item>(duty: Duty<Specs, Item>): Skill {
  return defineSkill({
    ...duty,
    description: duty.title.en,
    cues: { zh: [], en: [] },
    examples: [],
    tools: [],
    call() {
      throw new Error("A duty is performed, and calls no tool");
    },
    describe: (_, locale) => duty.title[locale],
  });
}
