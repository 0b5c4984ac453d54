import { json, standIn } from "./stand-in";

const ROLES = { "You plan": "planner", "You check": "reviewer", "You are a travel assistant": "presenter" };

export function roleOf({ body }) {
  return Object.entries(ROLES).find(([opening]) => body.messages[0].content.startsWith(opening))?.[1] ?? "specialist";
}

/** Writes chunks of an OpenAI chat stream. */
export function chatStream(response) {
  response.writeHead(200, { "content-type": "text/event-stream" });
  const raw = (chunk) => response.write(`data: ${JSON.stringify({ id: "c", created: 1, model: "m", ...chunk })}\n\n`);
  const delta = (part, finish_reason = null) => raw({ choices: [{ index: 0, delta: part, finish_reason }] });
  return {
    raw,
    delta,
    say(text) {
      for (const content of text.match(/.{1,4}/gsu) ?? []) delta({ content });
    },
    end(reason = "stop") {
      delta({}, reason);
      raw({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 } });
      response.end("data: [DONE]\n\n");
    },
  };
}

export const failing =
  (status, message = "no") =>
  (_, response) =>
    json(response, { error: { message } }, status);

export const calling =
  (...calls) =>
  (_, response) => {
    const stream = chatStream(response);
    const tool_calls = calls.map(([name, input], index) => ({
      index,
      id: `call_${index}`,
      type: "function",
      function: { name, arguments: JSON.stringify(input) },
    }));
    stream.delta({ tool_calls });
    stream.end("tool_calls");
  };

/**
 * A model on loopback that follows a script: for each role, its replies in order. A reply is text, JSON or a handler.
 * `leftovers()` lists the calls that the script did not expect, and the replies that were never asked for.
 */
export async function scriptedModel() {
  let script = {};
  let unexpected = [];
  const server = await standIn((call, response) => {
    const reply = script[roleOf(call)]?.shift();
    if (reply === undefined) {
      unexpected.push(`an unexpected call by the ${roleOf(call)}`);
      return json(response, { error: { message: "not in the script" } }, 400);
    }
    if (typeof reply === "function") return reply(call, response);
    const stream = chatStream(response);
    stream.say(typeof reply === "string" ? reply : JSON.stringify(reply));
    stream.end();
  });
  return {
    ...server,
    settings: { LLM_MODEL: "scripted", LLM_BASE_URL: `${server.url}/v1` },
    follow(next) {
      [script, unexpected, server.calls.length] = [next, [], 0];
    },
    promptsOf: (role) =>
      server.calls
        .filter((call) => roleOf(call) === role)
        .map(({ body }) => body.messages.map(({ content }) => content).join("\n")),
    leftovers: () => [
      ...unexpected,
      ...Object.entries(script).flatMap(([role, replies]) => replies.map(() => `an unused reply for the ${role}`)),
    ],
  };
}
