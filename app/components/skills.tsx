"use client";

import { createContext, type ReactNode, use } from "react";
import type { SkillView } from "@/lib/conversation/coordinator/registry";

const SkillsContext = createContext<SkillView[]>([]);

export function SkillsProvider({ skills, children }: { skills: SkillView[]; children: ReactNode }): ReactNode {
  return <SkillsContext value={skills}>{children}</SkillsContext>;
}

/** An old thread may name a skill that has since been removed. It is shown by its id. */
export function useSkill(id: string): SkillView {
  const known = use(SkillsContext).find((skill) => skill.id === id);
  return known ?? { id, title: { zh: id, en: id }, args: {}, picks: {}, fields: [] };
}
