// The scripted model: an OpenAI-compatible server, forked so that no contender's work delays its tokens.
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Day } from "@/lib/platform/time";
import { json, standIn } from "@/test/stand-in";
import { ChatRequest, nextMove, type Output } from "./script";
import { withProse, workloadsOn } from "./workloads";

const FIRST_TOKEN_MS = 500;
const TOKEN_MS = 20;

export interface ModelCall {
  /** The JSON of its messages and tool definitions. */
  promptChars: number;
  outputs: Output[];
}

const workloads = workloadsOn(Day.parse(process.argv[2])).flatMap((workload) => [withProse(workload), workload]);
const log: ModelCall[] = [];
let replies = 0;

/** One delta a token. */
function deltasOf({ tool, text, tokens }: Output, index: number, replyId: string): object[] {
  const cut = (token: number): number => Math.round((text.length * token) / tokens);
  return Array.from({ length: tokens }, (_, token) => {
    const piece = text.slice(cut(token), cut(token + 1));
    if (!tool) return { role: "assistant", content: piece };
    const opening = { id: `${replyId}-${index}`, type: "function", function: { name: tool, arguments: piece } };
    const call = token === 0 ? opening : { function: { arguments: piece } };
    return { role: "assistant", tool_calls: [{ index, ...call }] };
  });
}

async function stream(outputs: Output[], response: ServerResponse): Promise<void> {
  const started = performance.now();
  replies += 1;
  const id = `reply-${replies}`;
  const send = (delta: object, finish_reason: string | null): void => {
    const choices = [{ index: 0, delta, finish_reason }];
    const chunk = { id, object: "chat.completion.chunk", created: 0, model: "scripted", choices };
    response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  };

  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const [token, delta] of outputs.flatMap((output, index) => deltasOf(output, index, id)).entries()) {
    // Timed from the start, so that one late token does not delay the rest.
    await sleep(Math.max(0, started + FIRST_TOKEN_MS + token * TOKEN_MS - performance.now()));
    send(delta, null);
  }
  send({}, outputs[0]?.tool ? "tool_calls" : "stop");
  response.end("data: [DONE]\n\n");
}

const server = await standIn(({ url, body }, response) => {
  if (url.pathname === "/calls") return json(response, log.splice(0));
  const outputs = nextMove(ChatRequest.parse(body), workloads);
  const { messages, tools } = body as Record<string, unknown>;
  log.push({ promptChars: JSON.stringify({ messages, tools }).length, outputs });
  return stream(outputs, response);
});

process.send?.(server.url);
process.on("disconnect", server.stop);
