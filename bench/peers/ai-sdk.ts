import { createOpenAI } from "@ai-sdk/openai";
import { stepCountIs, streamText, tool } from "ai";
import type { Contender } from "../turns/measure";
import type { Stage } from "../turns/stage";
import { leadInstructions, peer } from "./assistant";

/** One agent that holds every tool. */
export function createPeer(stage: Stage): Contender {
  return peer("AI SDK tool loop", stage, (specialties) => {
    const model = createOpenAI({ baseURL: stage.modelUrl, apiKey: "none" }).chat("scripted");
    const tools = Object.fromEntries(
      specialties.map(({ tool: { name, description, schema }, call }) => [
        name,
        tool({ description, inputSchema: schema, execute: call }),
      ]),
    );
    const settings = { model, tools, system: leadInstructions(stage), stopWhen: stepCountIs(8), maxRetries: 0 };
    return async (prompt) => streamText({ ...settings, prompt }).text;
  });
}
