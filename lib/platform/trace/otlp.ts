// Sends a finished trace as OTLP/HTTP JSON. The OpenTelemetry SDK is not used: its exporters need Node 22,
// and they batch on a timer, which a serverless host does not run.
import type { Config } from "../config";
import { mayContact } from "../offline";
import { PRODUCT } from "../product";
import type { Attributes, SpanRecord, TraceRecord } from "./span";

const TIMEOUT_MS = 5000;
const [INTERNAL, CLIENT] = [1, 3];
const STATUS_ERROR = 2;

/** OpenTelemetry's standard names for the attributes of a model call. */
const CONVENTIONS: Record<string, string> = {
  model: "gen_ai.request.model",
  inputTokens: "gen_ai.usage.input_tokens",
  outputTokens: "gen_ai.usage.output_tokens",
};

/** Sends a trace to the OpenTelemetry collector, if one is set. Throws if the collector refuses it. */
export async function exportTrace(config: Config, trace: TraceRecord): Promise<void> {
  const { OTEL_EXPORTER_OTLP_ENDPOINT: endpoint, OTEL_EXPORTER_OTLP_HEADERS: headers } = config;
  if (!endpoint) return;
  if (!mayContact(config, endpoint)) throw new Error("OFFLINE=1 allows only a collector on a loopback address");
  const scopeSpans = [{ scope: PRODUCT, spans: trace.spans.map((span) => toSpan(span, trace)) }];
  const resource = { attributes: toAttributes({ "service.name": PRODUCT.name, "service.version": PRODUCT.version }) };
  const response = await fetch(`${endpoint.replace(/\/$/, "")}/v1/traces`, {
    method: "POST",
    headers: { ...headers, "content-type": "application/json" },
    body: JSON.stringify({ resourceSpans: [{ resource, scopeSpans }] }),
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await response.body?.cancel();
  if (!response.ok) throw new Error(`the collector answered with HTTP ${response.status}`);
}

function toSpan(
  { id, parentId, kind, name, start, duration, attributes, error }: SpanRecord,
  trace: TraceRecord,
): object {
  const nanos = (ms: number): string =>
    String(BigInt(Date.parse(trace.startedAt)) * 1_000_000n + BigInt(Math.round(ms * 1e6)));
  return {
    traceId: trace.id,
    spanId: id,
    parentSpanId: parentId ?? undefined,
    name: kind === name ? name : `${kind} ${name}`,
    kind: kind === "model" || kind === "tool" ? CLIENT : INTERNAL,
    startTimeUnixNano: nanos(start),
    endTimeUnixNano: nanos(start + duration),
    attributes: toAttributes(attributes),
    status: error === undefined ? undefined : { code: STATUS_ERROR, message: error },
  };
}

function toAttributes(attributes: Attributes): object[] {
  return Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ({ key: CONVENTIONS[key] ?? key, value: toValue(value) }));
}

function toValue(value: unknown): object {
  if (typeof value === "boolean") return { boolValue: value };
  if (typeof value === "number") return Number.isInteger(value) ? { intValue: String(value) } : { doubleValue: value };
  return { stringValue: typeof value === "string" ? value : JSON.stringify(value) };
}
