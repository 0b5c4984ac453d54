import { z } from "zod";
import { AppError } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import type { ArgView } from "./args";
import type { Agent, Skill } from "./skill";
import type { Tool } from "./tool";

/** The agents that one assistant has. */
export interface Registry {
  agents: Agent[];
  skills: Skill[];
  tools: Tool[];
  /** `skill` and `agentOf` throw on an unknown id, naming the known ones. */
  skill(id: string): Skill;
  agentOf(skillId: string): Agent;
  /** Like `skill`, but refuses an internal skill. For an id that comes from a model or a client. */
  offered(id: string): Skill;
}

export function createRegistry(agents: Agent[]): Registry {
  const entries = new Map<string, { agent: Agent; skill: Skill }>();
  for (const agent of agents) {
    for (const skill of [...agent.skills, ...(agent.internalSkills ?? [])]) {
      if (entries.has(skill.id)) throw new Error(`Two skills have the id "${skill.id}"`);
      entries.set(skill.id, { agent, skill });
    }
  }
  const skills = agents.flatMap((agent) => agent.skills);
  const unknown = (id: string): never => {
    const known = skills.map((skill) => skill.id).join(", ");
    throw new AppError("invalid_request", `unknown skill "${id}"; use one of ${known}`);
  };
  const entry = (id: string): { agent: Agent; skill: Skill } => entries.get(id) ?? unknown(id);
  const all = [...entries.values()].map(({ skill }) => skill);
  return {
    agents,
    skills,
    tools: [...new Set([...all, ...agents].flatMap(({ tools = [] }) => tools))],
    skill: (id) => entry(id).skill,
    agentOf: (id) => entry(id).agent,
    offered: (id) => skills.find((skill) => skill.id === id) ?? unknown(id),
  };
}

/** A skill as plain data, for drawing its chips and its generic card. */
export interface SkillView {
  id: string;
  title: Text;
  personal?: boolean;
  args: Record<string, ArgView>;
  picks: Record<string, Text>;
  /** The top-level fields of an item, in order, each with its description from the tool's output schema. */
  fields: { name: string; label: string }[];
}

export function viewOf(skill: Skill): SkillView {
  return {
    id: skill.id,
    title: skill.title,
    personal: skill.personal,
    args: Object.fromEntries(Object.entries(skill.args).map(([name, { schema: _, ...view }]) => [name, view])),
    picks: Object.fromEntries(Object.entries(skill.picks ?? {}).map(([name, { label }]) => [name, label])),
    fields: itemFields(skill),
  };
}

function itemFields({ tools: [tool] }: Skill): SkillView["fields"] {
  const list = tool?.output instanceof z.ZodObject ? tool.output.shape.items : undefined;
  const item = list instanceof z.ZodArray ? list.element : undefined;
  if (!(item instanceof z.ZodObject)) return [];
  return Object.entries<z.ZodType>(item.shape).map(([name, field]) => ({ name, label: field.description ?? name }));
}
