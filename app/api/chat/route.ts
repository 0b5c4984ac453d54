import { runTurn } from "@/agents/assistant";
import { userOrGuest } from "@/lib/auth/session";
import type { TurnEvent } from "@/lib/chat/events";
import { finishedMessage } from "@/lib/chat/transcript";
import { readJson, route } from "../http";
import { ChatRequest } from "./request";
import { uiStream } from "./ui-stream";

export const POST = route(async (request, runtime) => {
  const { id: threadId, message, timeZone, locale } = await readJson(request, ChatRequest);
  const { userId, cookies } = await userOrGuest(runtime, request.headers);
  const events = await runTurn(runtime, { userId, threadId, ...message, timeZone, locale, signal: request.signal });
  const headers = new Headers(cookies.map((cookie): [string, string] => ["set-cookie", cookie]));

  const accept = request.headers.get("accept") ?? "";
  if (accept.includes("application/json") && !accept.includes("text/event-stream")) {
    const all: TurnEvent[] = [];
    for await (const event of events) all.push(event);
    return Response.json(finishedMessage(all), { headers });
  }
  return uiStream(events, headers);
});
