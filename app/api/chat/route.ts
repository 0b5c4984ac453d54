import { runTurn } from "@/agents/turn/run";
import type { TurnEvent } from "@/lib/conversation/chat/events";
import { finishedMessage } from "@/lib/conversation/chat/transcript";
import type { Actor } from "@/lib/identity/audit/record";
import { asUserOrGuest } from "../actor";
import { readJson, route } from "../http";
import { ChatRequest } from "./request";
import { uiStream } from "./ui-stream";

export const maxDuration = 300;

export const POST = route(async (request, runtime) => {
  const { id: threadId, message, ...options } = await readJson(request, ChatRequest);
  const answer = async (caller: Actor): Promise<Response> => {
    const actor = { ...caller, channel: "chat" as const };
    const events = await runTurn(runtime, { actor, threadId, ...message, ...options });

    const accept = request.headers.get("accept") ?? "";
    if (!accept.includes("application/json") || accept.includes("text/event-stream")) return uiStream(events);
    const all: TurnEvent[] = [];
    for await (const event of events) all.push(event);
    return Response.json(finishedMessage(all));
  };
  return asUserOrGuest(request, runtime, answer, "messages");
});
