// What every route handler does with a request: read it, and turn a failure into `{error: {code, message}}`.
import type { z } from "zod";
import { passFrameToken } from "@/lib/identity/auth/frame-session";
import { currentUser } from "@/lib/identity/auth/session";
import { AppError, ERROR_STATUS, findBrokenText, isAppError, outageOf, parseInput } from "@/lib/platform/errors";
import { limitNesting } from "@/lib/platform/limits/nesting";
import { limitUser } from "@/lib/platform/limits/rate";
import type { Locale } from "@/lib/platform/locale";
import { getRuntime, type Runtime } from "@/lib/runtime";
import { chooseLocale } from "../i18n/locale";
import { keepAwake } from "../keep-awake";
import { clientAddress } from "./client-address";
import { checkOrigin } from "./origin";

const MAX_BODY_BYTES = 64 * 1024;
const BROKEN = {
  zh: "服务器出错了，原因记在它的日志里。",
  en: "Something went wrong on our side. The server's log has the cause.",
};

type Params = Record<string, string>;
type Handler = (request: Request, runtime: Runtime, params: Params) => Promise<Response>;

type Wording = (error: AppError, locale: Locale) => string;
const AS_THROWN: Wording = (error, locale) => error.say(locale);

/** Wraps a handler with what all routes share. `word` lets a group of routes put refusals in its own words. */
export function route(
  handler: Handler,
  word = AS_THROWN,
): (request: Request, context: { params: Promise<unknown> }) => Promise<Response> {
  return async (request, context) => {
    let runtime: Runtime | undefined;
    try {
      runtime = await getRuntime();
      if (!isRead(request)) checkOrigin(request, runtime.config);
      // Next gives no `params` to a route whose path has no parameter.
      const params = ((await context.params) ?? {}) as Params;
      if (findBrokenText(params)) throw new AppError("not_found", "There is nothing with that id.");
      const handling = handler(request, runtime, params);
      keepAwake(runtime, handling);
      const response = await handling;
      if (!response.headers.has("cache-control")) response.headers.set("cache-control", "no-store");
      passFrameToken(request, response);
      return response;
    } catch (error) {
      const outage = outageOf(error);
      // If there is no runtime, the error came from opening the database, and may be an outage.
      if (isAppError(error)) return refusal(request, runtime ? error : (outage ?? error), word);
      if (!runtime) throw error;
      runtime.log.error({ err: error, path: new URL(request.url).pathname }, "a request failed");
      if (outage) return refusal(request, outage);
      return failure("internal", BROKEN[requestLocale(request)], 500);
    }
  };
}

export function isRead({ method }: Request): boolean {
  return method === "GET" || method === "HEAD";
}

/** The session's user, if there is one. The request counts against their rate. */
export async function callingUser(request: Request, runtime: Runtime): Promise<string | undefined> {
  const userId = await currentUser(runtime, request.headers);
  const address = clientAddress(request, runtime.config);
  if (userId) await limitUser(runtime, isRead(request) ? "reads" : "writes", userId, address);
  return userId;
}

/** The language of names and errors: `?locale=`, or else the browser's. */
export function requestLocale({ url, headers }: Request): Locale {
  return chooseLocale(new URL(url).searchParams.get("locale")?.split("-")[0], headers.get("accept-language"));
}

export function refusal(request: Request, error: AppError, word = AS_THROWN): Response {
  const response = failure(error.code, word(error, requestLocale(request)), ERROR_STATUS[error.code]);
  if (error.retryAfter) response.headers.set("retry-after", String(error.retryAfter));
  return response;
}

function failure(code: string, message: string, status: number): Response {
  return Response.json({ error: { code, message } }, { status });
}

export function readQuery<Query>({ url }: Request, schema: z.ZodType<Query>): Query {
  return parseInput(schema, Object.fromEntries(new URL(url).searchParams));
}

export async function readJson<T>(request: Request, schema: z.ZodType<T>, maxBytes = MAX_BODY_BYTES): Promise<T> {
  // A form on another site cannot send this type, so it also keeps such forms out.
  if (!request.headers.get("content-type")?.toLowerCase().startsWith("application/json")) {
    throw new AppError("invalid_request", "Send the body with Content-Type: application/json.");
  }
  const text = await readText(request, maxBytes);
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw new AppError("invalid_request", "The body is not valid JSON.");
  }
  return parseInput(schema, body);
}

/** A JSON body, not yet parsed. */
export async function readText(request: Request, maxBytes = MAX_BODY_BYTES): Promise<string> {
  return limitNesting((await readBytes(request, maxBytes)).toString());
}

export async function readBytes({ body }: Request, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Not cancelled on the way out, since that would close the connection before the error is sent.
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > maxBytes) {
      const most = `${maxBytes / 1024} KB`;
      throw new AppError("too_large", {
        zh: `提交的内容或文件超过了 ${most}。`,
        en: `The body is larger than ${most}.`,
      });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The caller's id and the id of something that they own. With no session, or a malformed id, the answer is 404. */
export async function ownerAndId(
  request: Request,
  runtime: Runtime,
  id: z.ZodSafeParseResult<string>,
  thing: string,
): Promise<[userId: string, id: string]> {
  const userId = await callingUser(request, runtime);
  if (!userId || !id.success) throw new AppError("not_found", `There is no such ${thing}.`);
  return [userId, id.data];
}
