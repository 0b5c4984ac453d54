// What the scripted model writes: the shortest sensible move, from nothing but the request.
import { z } from "zod";
import { type LookUp, SCREEN_QUESTION, type Workload } from "./workloads";

const ANSWER_TOKENS = 60;
const REPORT_TOKENS = 30;
const FACT_TOKENS = 15;
const CHARS_A_TOKEN = 4;
/** For a tool call's name and wrapping. */
const CALL_TOKENS = 4;

const Named = z.looseObject({ function: z.looseObject({ name: z.string() }) });

export const ChatRequest = z.object({
  stream: z.literal(true),
  messages: z.array(z.looseObject({ content: z.unknown().optional(), tool_calls: z.array(Named).default([]) })),
  tools: z.array(Named).default([]),
  parallel_tool_calls: z.boolean().default(true),
});
export type ChatRequest = z.infer<typeof ChatRequest>;

/** Words, or with `tool` a call's arguments. */
export interface Output {
  tool?: string;
  text: string;
  tokens: number;
}

const tokensIn = (json: string): number => Math.ceil(json.length / CHARS_A_TOKEN);

export function nextMove(request: ChatRequest, workloads: Workload[]): Output[] {
  const prompt = JSON.stringify(request.messages.map(({ content }) => content));
  if (prompt.includes(SCREEN_QUESTION)) return [{ text: secondArrivalIn(prompt), tokens: FACT_TOKENS }];
  const workload = workloads.find(({ message }) => prompt.includes(message));
  if (String(request.messages[0]?.content).startsWith("You plan and answer") && workload) {
    const text = JSON.stringify(workload.plan);
    return [{ text, tokens: tokensIn(text) }];
  }

  // A specialist that is called as a tool sees only what its lead asked.
  const asked = workloads.flatMap(({ lookUps }) => lookUps).find((lookUp) => prompt.includes(lookUp.request));
  const lookUps = workload?.lookUps ?? (asked ? [asked] : []);
  const calls = nextCalls(request, lookUps, prompt);
  if (calls.length > 0) return request.parallel_tool_calls ? calls : calls.slice(0, 1);

  const isSpecialist = request.tools.length === 1;
  if (!isSpecialist) return [{ text: answerFrom(prompt), tokens: ANSWER_TOKENS }];
  return [
    { text: `I found this: ${JSON.stringify(request.messages.at(-1)?.content)}`.slice(0, 120), tokens: REPORT_TOKENS },
  ];
}

function nextCalls({ messages, tools }: ChatRequest, lookUps: LookUp[], prompt: string): Output[] {
  const called = messages.flatMap(({ tool_calls }) => tool_calls.map((call) => call.function.name));
  const unused = tools.map((tool) => tool.function.name).filter((name) => !called.includes(name));
  return lookUps.flatMap((lookUp) => {
    const tool = unused.find((name) => name.includes(lookUp.subject));
    if (!tool || (lookUp.needsForecast && !prompt.includes(lookUp.args.date))) return [];
    const text = JSON.stringify(argumentsFor(tool, lookUp));
    return [{ tool, text, tokens: CALL_TOKENS + tokensIn(text) }];
  });
}

function argumentsFor(tool: string, { args, request }: LookUp): object {
  if (tool.startsWith("transfer_to_")) return {};
  return tool.startsWith("ask_") ? { input: request } : args;
}

function secondArrivalIn(prompt: string): string {
  const [, [, code, arrives] = []] = prompt.matchAll(/\b([GDC]\d+)\b.*?\d\d:\d\d.*?(\d\d:\d\d)/g);
  return `The second train, ${code}, arrives at ${arrives}.`;
}

/** Quotes the first train in the prompt, so that SmartVoyage's fact check has figures to check. */
function answerFrom(prompt: string): string {
  const [, code, time, price] = /\b([GDC]\d+)\b.*?(\d\d:\d\d).*?(¥[\d.]*\d)/.exec(prompt) ?? [];
  const finding = code
    ? `I would take ${code}, which leaves at ${time} and costs ${price}.`
    : "The forecast for each of those days is shown above.";
  return `I looked up everything that you asked about. ${finding} The weather can change, so look at it again on the evening before you go, and bring a light coat and an umbrella just in case.`;
}
