import type { Actor } from "@/lib/identity/audit/record";
import { currentMember } from "@/lib/identity/auth/operator";
import { refuse as refuseAccount } from "@/lib/identity/auth/wording";
import { AppError } from "@/lib/platform/errors";
import type { Locale } from "@/lib/platform/locale";
import type { Runtime } from "@/lib/runtime";
import { refuse } from "@/lib/travel/booking/wording";
import { embedAfterReply } from "../../keep-awake";
import { isRead, requestLocale, route } from "../http";
import { inChinese } from "./in-chinese";

/** A request that is known to be the operator's. */
export interface DeskCall {
  request: Request;
  runtime: Runtime;
  actor: Actor;
  locale: Locale;
  /** The path's `[id]`, where it has one. */
  id: string;
}

/** The content types that a write may have. Another site cannot send them without a preflight, which is never granted. */
const WRITE_TYPES = /^application\/(json|octet-stream)\s*(;|$)/i;

export const wordFailure = (error: AppError, locale: Locale): string =>
  locale === "zh" ? inChinese(error) : error.say(locale);

/** Every route under /api/admin is made by this. A handler that gives no `Response` gives the body of one, as JSON. */
export function deskRoute(handler: (call: DeskCall) => Promise<object>): ReturnType<typeof route> {
  return route(async (request, runtime, { id = "" }) => {
    const member = await currentMember(runtime, request.headers);
    if (!member) throw refuseAccount.signedOut();
    if (member.role !== "operator") throw refuse.notOperator();
    if (request.method !== "GET" && !WRITE_TYPES.test(request.headers.get("content-type") ?? "")) {
      throw new AppError("invalid_request", "Send application/json, or a file as application/octet-stream.");
    }
    if (!/^[\w-]*$/.test(id)) throw new AppError("not_found", "There is nothing with that id.");

    const actor: Actor = { userId: member.id, channel: "desk" };
    if (!isRead(request)) embedAfterReply(runtime);
    const result = await handler({ request, runtime, actor, locale: requestLocale(request), id });
    return result instanceof Response ? result : Response.json(result);
  }, wordFailure);
}

/** Streams text. The first piece is awaited before the response begins, so that a refusal still gets its own status. */
export async function streamOf(pieces: AsyncGenerator<string>): Promise<ReadableStream<Uint8Array>> {
  const encoder = new TextEncoder();
  const first = await pieces.next();
  const pass = (controller: ReadableStreamDefaultController<Uint8Array>, next: IteratorResult<string>): void =>
    next.done ? controller.close() : controller.enqueue(encoder.encode(next.value));
  return new ReadableStream({
    start: (controller) => pass(controller, first),
    pull: async (controller) => pass(controller, await pieces.next()),
    cancel: async () => void (await pieces.return(undefined)),
  });
}

export function csvFile(name: string, body: BodyInit): Response {
  const headers = {
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": `attachment; filename="${name}"`,
  };
  return new Response(body, { headers });
}
