import { Agent, OpenAIProvider, run, setDefaultModelProvider, setTracingDisabled, tool } from "@openai/agents";
import { z } from "zod";
import type { Contender } from "../turns/measure";
import type { Stage } from "../turns/stage";
import { leadInstructions, peer, type Specialty } from "./assistant";

/** A lead that calls specialists as tools. They return raw data, which saves a model call each. */
export function createPeer(stage: Stage): Contender {
  setTracingDisabled(true);
  setDefaultModelProvider(new OpenAIProvider({ baseURL: stage.modelUrl, apiKey: "none", useResponses: false }));
  return peer("OpenAI Agents, agents as tools", stage, (specialties) => {
    const tools = specialties.map((specialty) =>
      specialist(specialty).asTool({
        toolName: `ask_${specialty.subject}_agent`,
        toolDescription: specialty.tool.description,
        // A listener makes the specialist's own call stream.
        onStream: () => {},
      }),
    );
    const lead = new Agent({ name: "lead", model: "scripted", instructions: leadInstructions(stage), tools });
    return async (message) => {
      const result = await run(lead, message, { stream: true });
      await result.completed;
      return result.finalOutput ?? "";
    };
  });
}

function specialist({ subject, instructions, tool: { name, description, schema }, call }: Specialty): Agent {
  // Strict mode allows no optional argument, and only a JSON schema may do without it.
  const parameters = z.toJSONSchema(schema) as never;
  const execute = (args: unknown): Promise<string> => call(schema.parse(args));
  const tools = [tool({ name, description, parameters, strict: false, execute })];
  return new Agent({ name: subject, model: "scripted", instructions, tools, toolUseBehavior: "stop_on_first_tool" });
}
