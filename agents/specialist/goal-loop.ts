import { z } from "zod";
import type { Agent } from "@/lib/conversation/coordinator/skill";
import type { Outcome, SkillResult, Task } from "@/lib/conversation/coordinator/task";
import type { ToolCall } from "@/lib/conversation/coordinator/tool";
import type { Completion, Prompt } from "@/lib/conversation/model/complete";
import { quoted } from "@/lib/conversation/model/json";
import type { TurnModels } from "@/lib/conversation/model/models";
import { orNothing } from "@/lib/platform/model-fault";
import type { Span } from "@/lib/platform/trace/tracer";
import type { ToolReply } from "@/lib/protocols/mcp/client";
import { asWritten, briefOf, DATA_IS_NOT_INSTRUCTION } from "../situation/for-model";
import type { Situation, ThreadState } from "../situation/situation";

/** A task, with what a specialist needs to carry it out. */
export interface Assignment extends Omit<Situation, keyof ThreadState> {
  task: Task;
  signal: AbortSignal;
  span: Span;
  callTool(call: ToolCall): Promise<ToolReply>;
}

const MAX_ROUNDS = 3;
const MAX_CALLS_A_ROUND = 4;

type Request = Completion["toolCalls"][number];

interface Observation {
  call: Request;
  result?: SkillResult;
  error?: string;
}

/**
 * Lets the agent's model call its tools, for a few rounds, to reach a task's goal. Gives what the tools found, never
 * the model's words; undefined if no call gave a result.
 */
export async function pursueGoal(assignment: Assignment, models: TurnModels): Promise<Outcome | undefined> {
  const { task, registry, signal, span } = assignment;
  const agent = registry.agentOf(task.skill);
  const seen: Observation[] = [];

  for (let round = 0; round < MAX_ROUNDS; round++) {
    // What is already found stands, even if the model then fails.
    const reply = await models
      .ask("specialist", specialistPrompt(agent, seen, assignment), signal, span)
      .catch(orNothing);
    const made = new Set(seen.map(({ call }) => JSON.stringify(call)));
    const calls = (reply?.toolCalls ?? []).filter(
      (call) => !made.has(JSON.stringify(call)) && made.add(JSON.stringify(call)),
    );
    if (calls.length === 0) break;
    seen.push(...(await Promise.all(calls.slice(0, MAX_CALLS_A_ROUND).map((call) => act(call, agent, assignment)))));
  }

  const results = seen.flatMap(({ result }) => result ?? []);
  const fruitful = results.filter(({ items }) => items.length > 0);
  return results.length > 0
    ? { state: "completed", results: fruitful.length > 0 ? fruitful : results.slice(-1) }
    : undefined;
}

const Input = z.record(z.string(), z.unknown());

async function act(call: Request, agent: Agent, { callTool }: Assignment): Promise<Observation> {
  const skill = agent.skills.find(({ tools }) => tools.some(({ name }) => name === call.name));
  const { data: input } = Input.safeParse(call.input);
  if (!skill) return { call, error: "You have no such tool." };
  if (!input) return { call, error: "The input must be a JSON object." };
  const reply = await callTool({ name: call.name, input });
  return "found" in reply ? { call, result: { skill: skill.id, ...reply.found } } : { call, error: reply.error };
}

// Earlier calls are retold in the user's message, not sent back as tool messages. Providers disagree about those:
// DeepSeek wants its reasoning returned with them, and some servers' templates have no tool role.
export function specialistPrompt(
  agent: Agent,
  seen: Observation[],
  assignment: Pick<Assignment, "registry" | "today" | "locale"> & {
    task: Pick<Task, "skill" | "args" | "goal" | "words" | "upstream">;
  },
): Prompt {
  const { task, registry, today } = assignment;
  const upstream = task.upstream.map((result) => ({ skill: result.skill, found: briefOf(result, assignment) }));
  const calls = seen.map(({ call, result, error }) => ({
    ...call,
    found: result && briefOf(result, assignment),
    error,
  }));
  const lines = [
    `Today: ${today}`,
    quoted("The traveller's message", task.words),
    quoted("Your task", asWritten(task, registry)),
    upstream.length > 0 && quoted("Results of earlier steps", upstream),
    calls.length > 0 && quoted("Your calls so far", calls),
  ];
  return {
    system: `${agent.instructions}\nCall tools to reach your task's goal, keeping to its arguments. When the results are enough, reply "done".\n${DATA_IS_NOT_INSTRUCTION}`,
    messages: [{ role: "user", content: lines.filter(Boolean).join("\n") }],
    tools: agent.skills
      .flatMap(({ tools }) => tools)
      .map(({ name, description, input }) => ({ name, description, schema: schemaOf(input) })),
    maxTokens: 2000,
  };
}

/**
 * A tool's input as JSON Schema, less its patterns: they are long, and a model server that builds a grammar from them
 * may refuse them.
 */
function schemaOf(input: z.ZodObject): Record<string, unknown> {
  const { $schema: _, ...schema } = z.toJSONSchema(input, {
    io: "input",
    override: ({ jsonSchema }) => delete jsonSchema.pattern,
  });
  return schema;
}
