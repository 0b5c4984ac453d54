// The assistant and each of its specialists, as they are served to other agents over A2A.

import { createRegistry, type Registry } from "@/lib/conversation/coordinator/registry";
import type { Agent } from "@/lib/conversation/coordinator/skill";
import { AppError } from "@/lib/platform/errors";
import type { Executor, ServedAgent, Work } from "@/lib/protocols/a2a/executor";
import { registry, registryOf } from "../index";
import { converse } from "./converse";
import { lookUp } from "./look-up";
import { readAsked } from "./request";

function executorOn(agentsFor: (work: Work) => Registry | Promise<Registry>): Executor {
  return async function* (work) {
    const agents = await agentsFor(work);
    const asked = readAsked(work, agents);
    const { call } = asked;
    const found = call && !agents.skill(call.skill).personal ? await lookUp(work, call, asked, agents) : undefined;
    yield* found ?? converse(work, asked, agents);
  };
}

const assistant: ServedAgent = {
  name: "SmartVoyage",
  description:
    "A travel assistant, in Chinese and English. With an API key it can hold an offer, for its owner to confirm.",
  skills: registry.skills,
  executor: executorOn(({ runtime }) => registryOf(runtime)),
};

function asHelper({ skills, internalSkills = [], tools: _, ...agent }: Agent): Agent {
  return { ...agent, skills: [], internalSkills: [...skills.filter(({ personal }) => !personal), ...internalSkills] };
}

/**
 * One specialist, served alone. It does its own work even where `AGENTS` replaces it with a remote one, so that the
 * process that calls and the process that serves can share their settings.
 */
function specialist(agent: Agent): ServedAgent {
  // A skill that expands needs the other agents for its parts, though no caller can ask for them here.
  const helpers = agent.skills.some(({ expansion }) => expansion)
    ? registry.agents.filter((other) => other !== agent)
    : [];
  const own = createRegistry([agent, ...helpers.map(asHelper)]);
  return {
    name: `SmartVoyage ${agent.id} agent`,
    description: agent.skills.map(({ description }) => description).join(" "),
    skills: agent.skills,
    executor: executorOn(() => own),
  };
}

const specialistsById = new Map(
  registry.agents
    .filter(({ skills }) => skills.every(({ personal }) => !personal))
    .map((agent) => [agent.id, specialist(agent)]),
);

/** The specialist with this id or, with no id, the whole assistant. */
export function servedAgent(id?: string): ServedAgent {
  const found = id === undefined ? assistant : specialistsById.get(id);
  if (found) return found;
  throw new AppError("not_found", `There is no such agent. Use one of ${[...specialistsById.keys()].join(", ")}.`);
}
