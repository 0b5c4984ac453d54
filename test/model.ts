import { chatStream, roleOf } from "./chat-stream";
import { json, standIn } from "./stand-in";

export { chatStream };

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
