// An MCP server as an agent: one skill for each tool that the operator allows.
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Outcome, Task } from "@/lib/conversation/coordinator/task";
import type { RemoteTool } from "@/lib/protocols/remote/mcp";
import { WORDING } from "../situation/wording";
import { wordsFor } from "./cues";
import { argOf, inputOf } from "./mcp-fields";
import {
  ANY_ITEMS,
  asking,
  completed,
  failed,
  itemsIn,
  type Remote,
  type RemotePart,
  skillIdOf,
  textItems,
} from "./skill";

/**
 * A question's `ref` holds the answers so far, by input name. Under this key it names the input that is being asked
 * for.
 */
const ASKED = "?";

function skillOf(remote: Remote, { name, title, description, fields }: RemoteTool): Skill {
  const words = name.split(/[_.-]|(?<=[a-z])(?=[A-Z])/);
  const label = title ?? words.join(" ");
  const inputs = fields.flatMap((field) => (field.description ? `${field.name}: ${field.description}` : []));
  return {
    id: skillIdOf(remote, name),
    title: { zh: label, en: label },
    description: [description, ...inputs].join(" "),
    args: Object.fromEntries(fields.map((field) => [field.name, argOf(field)])),
    ...wordsFor([label, ...words], [], name, remote),
    examples: [],
    ...ANY_ITEMS,
  };
}

export function mcpAgent(remote: Remote, tools: RemoteTool[]): RemotePart {
  return {
    skills: tools.map((tool) => skillOf(remote, tool)),
    dispatch: (task, signal) =>
      call(remote, tools.find(({ name }) => skillIdOf(remote, name) === task.skill) as RemoteTool, task, signal),
  };
}

async function call(remote: Remote, { name, fields }: RemoteTool, task: Task, signal: AbortSignal): Promise<Outcome> {
  const { [ASKED]: asked, ...answers } = task.answer?.ref ?? {};
  if (asked && task.answer) answers[asked] = task.answer.text;
  const input = Object.fromEntries(
    fields.map((field) => [field.name, inputOf(field, answers[field.name] ?? task.args[field.name])]),
  );
  const lacking = fields.find((field) => field.isRequired && input[field.name] === undefined);
  if (lacking) {
    const what = lacking.description.replace(/[.。]$/, "") || lacking.name;
    return asking(WORDING.askFor(what)[task.caller.locale], { ...answers, [ASKED]: lacking.name });
  }
  const { callRemoteTool } = await import("@/lib/protocols/remote/mcp");
  return outcomeOf(await callRemoteTool(remote.link, { name, input }, signal, remote.setting.timeoutMs), remote, task);
}

function outcomeOf(
  { isError, content, structuredContent: data }: CallToolResult,
  remote: Remote,
  { skill }: Task,
): Outcome {
  const texts = content.flatMap((block) => (block.type === "text" ? block.text : []));
  if (isError && texts.length > 0) return failed(texts.join(" "));
  if (isError) throw new Error("its tool failed, with no word of why");
  // A tool whose result is no object wraps it in one, under a single name.
  const [only, another] = Object.values(data ?? {});
  const isWrapped = another === undefined && (Array.isArray(only) || typeof only === "string");
  const items = data ? itemsIn(isWrapped ? only : data) : texts.flatMap(textItems);
  return completed(remote, skill, items, Array.isArray(data?.sources) && data.sources.includes("sample"));
}
