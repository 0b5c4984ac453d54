import type { ServerResponse } from "node:http";
import type { Call } from "./stand-in";

const ROLES = { "You plan": "planner", "You are a travel assistant": "presenter" };

export function roleOf({ body }: Call) {
  const [first] = (body as { messages: [{ content: string }] }).messages;
  return Object.entries(ROLES).find(([opening]) => first.content.startsWith(opening))?.[1] ?? "specialist";
}

/** Writes chunks of an OpenAI chat stream. */
export function chatStream(response: ServerResponse) {
  response.writeHead(200, { "content-type": "text/event-stream" });
  const raw = (chunk: object) =>
    response.write(`data: ${JSON.stringify({ id: "c", created: 1, model: "m", ...chunk })}\n\n`);
  const delta = (part: object, finish_reason: string | null = null) =>
    raw({ choices: [{ index: 0, delta: part, finish_reason }] });
  return {
    raw,
    delta,
    say(text: string) {
      for (const content of text.match(/.{1,4}/gsu) ?? []) delta({ content });
    },
    end(reason = "stop") {
      delta({}, reason);
      raw({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 } });
      response.end("data: [DONE]\n\n");
    },
  };
}
