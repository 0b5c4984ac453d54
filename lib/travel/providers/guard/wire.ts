import { setTimeout as sleep } from "node:timers/promises";
import type { z } from "zod";
import type { Config } from "@/lib/platform/config";
import { mayContact } from "@/lib/platform/offline";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { type FaultKind, isProviderFault, ProviderFault } from "./fault";
import type { Gate, Service } from "./gate";

/** What a call to a provider needs of the runtime. */
export interface Outside extends Pick<BaseRuntime, "config" | "log" | "now"> {
  gates: Map<string, Gate>;
}

interface Sending extends Pick<RequestInit, "method" | "headers" | "body"> {
  /** Whether sending it twice does no harm. By default only a GET is safe. */
  isSafe?: boolean;
}

/** The HTTP client that all of a provider's requests go through. Every failure on it is a `ProviderFault`. */
export interface Wire {
  config: Config;
  now: Date;
  signal: AbortSignal;
  /** The share of its time that the search has yet to use, from 1 to 0. */
  timeLeft(): number;
  /**
   * Lets a serial service take parallel requests, once its version is known. It applies to every search in this
   * process.
   */
  allowParallel(isAllowed: boolean): void;
  /** Sends a request, and throws unless the response is a success. */
  send(url: URL | string, sending?: Sending): Promise<Response>;
  json<T>(url: URL | string, schema: z.ZodType<T>, sending?: Sending): Promise<T>;
  /** The rows that match the schema. If there are rows and none does, it throws: the reply is garbled, not empty. */
  rows<T>(schema: z.ZodType<T>, rows: unknown[]): T[];
  fault(kind: FaultKind): ProviderFault;
}

const RETRY_AFTER_MS = 200;
const MAX_BYTES = 16 * 1024 * 1024;
const ERROR_CODE = /^[a-z]+(_[a-z]+){0,7}$/;

export function createWire(
  { config, log, now }: Outside,
  service: Service,
  gate: Gate,
  { signal, timeLeft }: Pick<Wire, "signal" | "timeLeft">,
): Wire {
  const fault = (kind: FaultKind): ProviderFault => new ProviderFault(service.id, kind);

  async function sendOnce(url: URL | string, { method, headers, body }: Sending): Promise<Response> {
    if (!mayContact(config, url)) throw fault("offline");
    await gate.takeTurn(signal);
    // Redirects are not followed, since one would carry the key to an address that nobody configured.
    const response = await gate
      .line(() => fetch(url, { method, headers, body, signal, redirect: "manual" }))
      .catch(() => {
        throw fault("unreachable");
      });
    const { status } = response;
    if (response.ok) return bounded(response);
    if (status === 429) gate.backOff(response.headers.get("retry-after"));
    const refusal: unknown = await bounded(response)
      .json()
      .catch(() => undefined);
    const code = service.errorCode?.(refusal)?.match(ERROR_CODE)?.[0];
    throw new ProviderFault(service.id, kindOf(status), { status, code });
  }

  async function send(url: URL | string, sending: Sending = {}): Promise<Response> {
    const { isSafe = !sending.method } = sending;
    try {
      return await sendOnce(url, sending);
    } catch (error) {
      const mayPass = isProviderFault(error) && (error.kind === "unreachable" || error.kind === "broken");
      if (!isSafe || !mayPass) throw error;
      await sleep(RETRY_AFTER_MS * (1 + Math.random()), undefined, { signal });
      return sendOnce(url, sending);
    }
  }

  return {
    config,
    now: now(),
    signal,
    timeLeft,
    allowParallel(isAllowed) {
      gate.line.concurrency = isAllowed ? Infinity : 1;
    },
    send,
    fault,
    async json(url, schema, sending) {
      const response = await send(url, sending);
      const parsed = schema.safeParse(await response.json().catch(() => undefined));
      if (!parsed.success) throw fault("garbled");
      return parsed.data;
    },
    rows(schema, rows) {
      const results = rows.map((row) => schema.safeParse(row));
      const valid = results.flatMap((result) => (result.success ? [result.data] : []));
      if (valid.length === rows.length) return valid;
      const fields = [...new Set(results.flatMap(({ error }) => error?.issues[0]?.path.join(".") ?? []))];
      log.warn({ provider: service.id, skipped: rows.length - valid.length, fields }, "a provider sent invalid rows");
      if (valid.length === 0) throw fault("garbled");
      return valid;
    },
  };
}

function kindOf(status: number): FaultKind {
  if (status === 401 || status === 403) return "refused";
  if (status === 429) return "limited";
  return status >= 500 ? "broken" : "rejected";
}

function bounded(response: Response): Response {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) stream.error(new RangeError("The reply is too large"));
      else stream.enqueue(chunk);
    },
  });
  return response.body ? new Response(response.body.pipeThrough(counter), response) : response;
}
