import { tool } from "@langchain/core/tools";
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { createSupervisor } from "@langchain/langgraph-supervisor";
import { ChatOpenAI } from "@langchain/openai";
import type { Contender } from "../turns/measure";
import type { Stage } from "../turns/stage";
import { leadInstructions, peer } from "./assistant";

/** A supervisor over three specialists, with the package's default options. */
export function createPeer(stage: Stage): Contender {
  return peer("LangGraph supervisor", stage, (specialties) => {
    const configuration = { baseURL: stage.modelUrl };
    const llm = new ChatOpenAI({ model: "scripted", apiKey: "none", configuration, maxRetries: 0 });
    const agents = specialties.map(({ subject, instructions, tool: fields, call }) =>
      createReactAgent({ llm, name: `${subject}_agent`, prompt: instructions, tools: [tool(call, fields)] }),
    );
    const graph = createSupervisor({ agents, llm, prompt: leadInstructions(stage) }).compile();
    return async (content) => {
      // The "messages" mode makes the model stream. Its own `streaming` option would download a tokeniser.
      const input = { messages: [{ role: "user", content }] };
      let answer = "";
      for await (const [mode, state] of await graph.stream(input, { streamMode: ["messages", "values"] })) {
        if (mode === "values") answer = state.messages.at(-1)?.text ?? "";
      }
      return answer;
    };
  });
}
