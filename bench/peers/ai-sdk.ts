import { createOpenAI } from "@ai-sdk/openai";
import { type ModelMessage, stepCountIs, streamText, tool } from "ai";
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
    let messages: ModelMessage[] = [];
    return async (content, isFollowUp) => {
      messages = [...(isFollowUp ? messages : []), { role: "user", content }];
      const reply = streamText({ ...settings, messages });
      messages = [...messages, ...(await reply.response).messages];
      return reply.text;
    };
  });
}
