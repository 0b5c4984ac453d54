import { createRegistry, type Registry } from "@/lib/conversation/coordinator/registry";
import type { Agent, Skill } from "@/lib/conversation/coordinator/skill";
import type { Dispatch } from "@/lib/conversation/coordinator/task";
import type { AgentSetting } from "@/lib/platform/config/agents";
import { messageOf } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import { type Listing, type Listings, remotesIn } from "@/lib/protocols/remote/directory";
import { linkTo } from "@/lib/protocols/remote/link";
import { oneLine } from "@/lib/protocols/remote/untrusted";
import type { Runtime } from "@/lib/runtime";
import { a2aAgent } from "./a2a-agent";
import { mcpAgent } from "./mcp-agent";
import type { Remote } from "./skill";

export type Surroundings = Pick<Runtime, "config" | "log" | "now" | "remotes">;

const noAnswer = (name: string): Text => ({
  zh: `${name} 服务没有给出可用的答复`,
  en: `the ${name} service gave no usable answer`,
});

/** The built-in agents, less the skills that the settings hand over, and the remote agents. */
export function withRemotes(builtIn: Registry, listings: Listings, surroundings: Surroundings): Registry {
  const { config, log, now } = surroundings;
  const settings = config.AGENTS ?? {};
  for (const fault of faultsIn(settings, builtIn)) log.warn(`AGENTS: ${fault}`);

  const taken = new Set<Skill>();
  const remotes = remotesIn(config).map(([name, setting]) => {
    const replaced = replacedBy(name, setting, builtIn).filter((skill) => !taken.has(skill) && taken.add(skill));
    const remote = { name, setting, link: linkTo(config, setting), builtIn, now };
    return remoteAgent(remote, listings[name], replaced, surroundings);
  });
  const kept = builtIn.agents.map((agent) => ({ ...agent, skills: agent.skills.filter((skill) => !taken.has(skill)) }));
  return createRegistry(
    [...kept, ...remotes].map((agent) => ({
      ...agent,
      presenting: [agent.presenting, settings[agent.id]?.presenting].filter(Boolean).join(" "),
    })),
  );
}

/**
 * The built-in skills that a remote takes over. Only the operator's setting can hand one over, never the remote's own
 * card, and never a skill that holds a user's own data.
 */
function replacedBy(name: string, { card, replaces }: AgentSetting, builtIn: Registry): Skill[] {
  const isHandedOver = ({ id }: Skill): boolean => (replaces ? replaces.includes(id) : builtIn.agentOf(id).id === name);
  return card ? builtIn.skills.filter((skill) => !skill.personal && isHandedOver(skill)) : [];
}

export function faultsIn(settings: Record<string, AgentSetting>, builtIn: Registry): string[] {
  const searches = builtIn.skills.filter(({ personal }) => !personal).map(({ id }) => id);
  const agents = builtIn.agents.map(({ id }) => id);
  return Object.entries(settings).flatMap(([name, { card, mcp, replaces = [] }]) => [
    ...replaces
      .filter((id) => !searches.includes(id))
      .map((id) => `${name} cannot replace "${id}"; use one of ${searches.join(", ")}`),
    ...((card ?? mcp) || agents.includes(name)
      ? []
      : [`"${name}" has no address, and is not one of ${agents.join(", ")}`]),
  ]);
}

function remoteAgent(remote: Remote, listing: Listing | undefined, replaced: Skill[], { log }: Surroundings): Agent {
  const { name, setting, builtIn } = remote;
  const { skills, dispatch } =
    listing && "tools" in listing ? mcpAgent(remote, listing.tools) : a2aAgent(remote, listing?.card, replaced);

  /** Whatever goes wrong fails this step alone. The cause may hold an address, so only the log has it. */
  const contained: Dispatch = (task, signal, span) =>
    dispatch(task, signal, span).catch((error: unknown) => {
      if (!signal.aborted) log.warn({ agent: name, cause: oneLine(messageOf(error), 300) }, "a remote agent failed");
      return { state: "failed", reason: noAnswer(name)[task.caller.locale] };
    });

  return {
    id: name,
    instructions: "",
    presenting: [...new Set(replaced.map(({ id }) => builtIn.agentOf(id).presenting))].join(" "),
    skills: [...new Map(skills.map((skill) => [skill.id, skill])).values()],
    dispatch: contained,
    timeoutMs: setting.timeoutMs,
  };
}
