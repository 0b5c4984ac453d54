// A browser's requests, on node:http, which takes far less of the shared CPU than fetch does.
import { Agent, request } from "node:http";
import type { TurnMetadata } from "@/lib/conversation/chat/message";

const SILENCE_MS = 90_000;
// Under the 5 s after which Node closes an idle connection.
const agent = new Agent({ keepAlive: true, timeout: 4000 });

export interface Reply {
  /** 0 when none came. */
  status: number;
  /** As much as came. */
  text: string;
  isWhole: boolean;
}

export interface Visitor {
  /** Never throws. With no body it is a GET. `onOpen` is told when the reply begins. */
  send(path: string, body?: unknown, onOpen?: () => void): Promise<Reply>;
}

/** Keeps the cookie that it is given. */
export function visitor(origin: string, extraHeaders: Record<string, string> = {}): Visitor {
  const headers: Record<string, string> = { "content-type": "application/json", ...extraHeaders };
  const send: Visitor["send"] = (path, body, onOpen) =>
    new Promise((resolve) => {
      const reply = { status: 0, text: "", isWhole: false };
      const call = request(origin + path, { method: body ? "POST" : "GET", headers, agent }, (response) => {
        reply.status = response.statusCode ?? 0;
        const cookies = response.headers["set-cookie"];
        if (cookies) headers.cookie = cookies.map((cookie) => cookie.split(";")[0]).join("; ");
        onOpen?.();
        response.setEncoding("utf8").on("data", (text) => {
          reply.text += text;
        });
        response.on("error", () => {}).on("close", () => resolve({ ...reply, isWhole: response.complete }));
      });
      call.setTimeout(SILENCE_MS, () => call.destroy());
      call.on("error", () => resolve(reply)).end(body ? JSON.stringify(body) : undefined);
    });
  return { send };
}

/** The events of one type in a chat stream. */
export function eventsIn<Event>({ text }: Reply, type: string): Event[] {
  const lines = text.split("\n").slice(0, -1);
  return lines.filter((line) => line.startsWith(`data: {"type":"${type}"`)).map((line) => JSON.parse(line.slice(6)));
}

export const endingOf = (reply: Reply): TurnMetadata | undefined =>
  eventsIn<{ messageMetadata: TurnMetadata }>(reply, "finish")[0]?.messageMetadata;
