// The scripted agent that the A2A test kit needs, on the product's own routes and task store. The kit says what it
// wants by the start of a message's id. Run with `npx tsx test/a2a-kit-agent.ts PORT`; see docs/protocols.md.
import { setTimeout as sleep } from "node:timers/promises";
import { Part, TaskState } from "@a2a-js/sdk";
import { registry } from "@/agents";
import { a2aRoutes } from "@/app/a2a/routes";
import type { Update, Work } from "@/lib/protocols/a2a/executor";
import { dataPart, textPart } from "@/lib/protocols/a2a/parts";
import { shareRuntime } from "@/lib/runtime";
import { serveA2a } from "./routes";
import { openTestRuntime } from "./runtime";

const artifact = (part: Part, more = {}): Update => ({
  kind: "artifact",
  id: "a",
  name: "output",
  parts: [part],
  ...more,
});
const file = (content: object) => Part.fromJSON({ ...content, filename: "output.txt", mediaType: "text/plain" });

const ARTIFACTS: [RegExp, Update[]][] = [
  [/^tck-artifact-text/, [artifact(textPart("Generated text content"))]],
  [/^tck-artifact-file-url/, [artifact(file({ url: "https://example.com/output.txt" }))]],
  [/^tck-(stream-)?artifact-file/, [artifact(file({ raw: btoa("output") }))]],
  [/^tck-artifact-data/, [artifact(dataPart({ key: "value", count: 42 }))]],
  [/^tck-stream-artifact-text/, [artifact(textPart("Streamed text content"))]],
  [
    /^tck-stream-artifact-chunked/,
    [artifact(textPart("chunk-1 "), { hasMore: true }), artifact(textPart("chunk-2"), { append: true })],
  ],
  [/^tck-stream-(001|003|ordering)/, [artifact(textPart("Streamed"))]],
];

async function* executor({ message: { messageId: id }, signal }: Work): AsyncGenerator<Update> {
  if (id.startsWith("test-resubscribe-message-id")) await sleep(4000, undefined, { signal });
  yield* ARTIFACTS.find(([start]) => start.test(id))?.[1] ?? [];
  if (id.startsWith("tck-message-response")) yield { kind: "reply", parts: [textPart("Direct message response")] };
  else if (id.startsWith("tck-input-required")) yield { kind: "status", state: TaskState.TASK_STATE_INPUT_REQUIRED };
  else if (id.startsWith("tck-reject-task")) yield { kind: "status", state: TaskState.TASK_STATE_REJECTED };
  else yield { kind: "status", state: TaskState.TASK_STATE_COMPLETED, parts: [textPart("Hello from TCK")] };
}

const settings = { RATE_LIMIT_PER_MINUTE: "0", TRUST_PROXY: "1", LOG_LEVEL: "warn" };
shareRuntime(await openTestRuntime(settings, () => new Date()));
const agent = { name: "Scripted", description: "For the A2A test kit", skills: registry.skills, executor };
const routes = a2aRoutes(() => agent);

function withHeader(handler, name: string, value: () => string) {
  return (request: Request, context) => {
    request.headers.set(name, value());
    return handler(request, context);
  };
}

let calls = 0;
const { url } = await serveA2a(
  {
    // The kit names no version when it reads the card, which means 0.3, and then allows only the fields of 1.0.
    card: withHeader(routes.card, "a2a-version", () => "1.0"),
    // The kit sends the same message, id and all, whenever it wants a new task. From one caller that would be a repeat.
    endpoint: withHeader(routes.endpoint, "x-forwarded-for", () => `2001:db8:${(++calls).toString(16)}::1`),
  },
  Number(process.argv[2] ?? 0),
);
console.log(url);
