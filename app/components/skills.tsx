"use client";

import { createContext, type ReactNode, use } from "react";
import type { SkillView } from "@/lib/conversation/coordinator/registry";

const SkillsContext = createContext<SkillView[]>([]);

export function SkillsProvider({ skills, children }: { skills: SkillView[]; children: ReactNode }): ReactNode {
  return <SkillsContext value={skills}>{children}</SkillsContext>;
}

export const useSkills = (): SkillView[] => use(SkillsContext);

/** An old thread may name a skill that has since been removed. It is shown by its id. */
export function useSkill(id: string): SkillView {
  const known = useSkills().find((skill) => skill.id === id);
  return known ?? { id, title: { zh: id, en: id }, args: {}, picks: {}, fields: [] };
}
