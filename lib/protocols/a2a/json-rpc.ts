// A2A's JSON-RPC binding on web requests, in versions 1.0 and 0.3.
import { A2A_VERSION_HEADER, formatSSEErrorEvent, formatSSEEvent, SSE_HEADERS } from "@a2a-js/sdk";
import { isV1JsonRpcMethod } from "@a2a-js/sdk/compat/v0_3";
import { LegacyJsonRpcTransportHandler } from "@a2a-js/sdk/compat/v0_3/server";
import { A2A_ERROR_CODE, ContentTypeNotSupportedError } from "@a2a-js/sdk/errors";
import { JsonRpcTransportHandler, ServerCallContext, validateVersion } from "@a2a-js/sdk/server";
import { z } from "zod";
import { type Exchange, handlerFor } from "./handler";

/** Proxies close a stream that is silent for a minute. */
const KEEP_ALIVE_MS = 20_000;

const Envelope = z.looseObject({
  jsonrpc: z.literal("2.0"),
  id: z.union([z.string(), z.int()]).nullish(),
  method: z.string().min(1),
});

interface Fault {
  code: number;
  message: string;
}

export async function answerJsonRpc(exchange: Exchange, headers: Headers, body: string): Promise<Response> {
  const refuse = (error: Fault): Response => Response.json({ jsonrpc: "2.0", id: null, error });
  if (!/^application\/(a2a\+)?json\b/i.test(headers.get("content-type") ?? "")) {
    const error = new ContentTypeNotSupportedError("Send the body with Content-Type: application/json.");
    return refuse(JsonRpcTransportHandler.mapToJSONRPCError(error));
  }
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    return refuse({ code: A2A_ERROR_CODE.PARSE_ERROR, message: "The body is not valid JSON." });
  }
  const { data: request } = Envelope.safeParse(json);
  if (!request)
    return refuse({ code: A2A_ERROR_CODE.INVALID_REQUEST, message: "The body is not a JSON-RPC 2.0 request." });
  return answer(exchange, request, headers.get(A2A_VERSION_HEADER));
}

async function answer(exchange: Exchange, request: z.infer<typeof Envelope>, asked: string | null): Promise<Response> {
  // No header means 0.3, but a method that only 1.0 has leaves no doubt. A patch number makes no difference.
  const version = asked?.replace(/^(\d+\.\d+)\.\d+$/, "$1") || (isV1JsonRpcMethod(request.method) ? "1.0" : "0.3");
  const isLegacy = version === "0.3";
  const toFault = isLegacy
    ? LegacyJsonRpcTransportHandler.mapToLegacyJSONRPCError
    : JsonRpcTransportHandler.mapToJSONRPCError;

  function failure(error: Fault): object {
    const reply = { jsonrpc: "2.0", id: request.id ?? null, error };
    if (error.code !== A2A_ERROR_CODE.INTERNAL_ERROR) return reply;
    // The SDK coerces each scalar parameter, which throws for an object that has a key named `toString`.
    if (JSON.stringify(request).includes('"toString":'))
      return { ...reply, error: { code: A2A_ERROR_CODE.INVALID_PARAMS, message: "A parameter has the wrong type." } };
    // The SDK passes on the words of any error, which may be a query's.
    exchange.runtime.log.error({ cause: error.message, method: request.method }, "an A2A request failed");
    return { ...reply, error: { code: error.code, message: "Something went wrong on our side." } };
  }

  try {
    validateVersion(version, exchange.card, "JSONRPC");
    const transport = new (isLegacy ? LegacyJsonRpcTransportHandler : JsonRpcTransportHandler)(handlerFor(exchange));
    const reply = await transport.handle(
      { params: {}, ...request },
      new ServerCallContext({ requestedVersion: version }),
    );
    if (!(Symbol.asyncIterator in reply))
      return Response.json("error" in reply ? failure(reply.error as Fault) : reply);
    // What goes wrong before the first event is a plain reply.
    const first = await reply.next();
    return eventStream(first.value, reply, (error) => failure(toFault(error)));
  } catch (error) {
    return Response.json(failure(toFault(error)));
  }
}

function eventStream(first: unknown, rest: AsyncIterable<unknown>, failure: (error: unknown) => object): Response {
  const { readable, writable } = new TextEncoderStream();
  const writer = writable.getWriter();
  const keepAlive = setInterval(() => writer.write(":\n\n").catch(() => {}), KEEP_ALIVE_MS);

  async function pump(): Promise<void> {
    // A write fails only when the caller has left, which also ends the events.
    const write = (text: string): void => void writer.write(text).catch(() => {});
    try {
      write(formatSSEEvent(first));
      for await (const event of rest) write(formatSSEEvent(event));
    } catch (error) {
      write(formatSSEErrorEvent(failure(error)));
    }
    clearInterval(keepAlive);
    await writer.close().catch(() => {});
  }
  void pump();
  return new Response(readable, { headers: SSE_HEADERS });
}
