import type { Socket } from "node:net";
import { AppError, type ErrorCode, isAppError, messageOf } from "../errors";
import { addressesOf, connectTo } from "./socket";

// How a command calls the server that holds the data folder's lock: one call for each connection, in JSON Lines.
// The server speaks first, so a command that is turned away knows that nothing was done, and may try again.
type Frame =
  | { type: "ready" }
  | { type: "output"; value: unknown }
  | { type: "done" }
  | { type: "failed"; code: ErrorCode; message: string };

export type Respond = (request: unknown, signal: AbortSignal) => AsyncIterable<unknown>;

function send(socket: Socket, value: unknown): void {
  socket.write(`${JSON.stringify(value)}\n`);
}

/** The lines that a socket receives. They end without an error if the connection breaks. */
async function* linesOf(socket: Socket): AsyncGenerator<string> {
  let rest = "";
  try {
    for await (const chunk of socket.setEncoding("utf8")) {
      const lines = `${rest}${chunk}`.split("\n");
      rest = lines.pop() ?? "";
      yield* lines;
    }
  } catch {
    return;
  }
}

/** Answers the one call of a connected command. The signal given to `respond` fires if the command disconnects. */
export async function answerCall(visitor: Socket, respond: Respond): Promise<void> {
  const reply = (frame: Frame): void => send(visitor, frame);
  const left = new AbortController();
  visitor.once("close", () => left.abort());
  reply({ type: "ready" });
  const request = await linesOf(visitor).next();
  if (request.done) return;
  try {
    for await (const value of respond(JSON.parse(request.value), left.signal)) reply({ type: "output", value });
    reply({ type: "done" });
  } catch (error) {
    reply({ type: "failed", code: isAppError(error) ? error.code : "unavailable", message: messageOf(error) });
  }
  visitor.end();
}

/** Sends a request to the process that holds the folder. Gives undefined if no such process takes calls. */
export async function callHolder(folder: string, request: unknown): Promise<AsyncIterable<unknown> | undefined> {
  for (const address of await addressesOf(folder)) {
    const socket = await connectTo(address);
    if (!socket) continue;
    const lines = linesOf(socket);
    if ((await lines.next()).done) continue;
    send(socket, request);
    return outputsOf(lines);
  }
  return undefined;
}

async function* outputsOf(lines: AsyncIterable<string>): AsyncGenerator<unknown> {
  for await (const line of lines) {
    const frame: Frame = JSON.parse(line);
    if (frame.type === "done") return;
    if (frame.type === "failed") throw new AppError(frame.code, frame.message);
    if (frame.type === "output") yield frame.value;
  }
  throw new AppError("unavailable", "The server stopped before it had finished.");
}
