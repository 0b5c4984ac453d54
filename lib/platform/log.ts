import { type Logger, pino } from "pino";
import type { Config } from "./config";
import { causesOf } from "./errors";

/** An error as it is logged. A failed query's parameters are left out, since they hold tokens and what users wrote. */
function describe(error: Error): object {
  const message = "query" in error && "params" in error ? `Failed query: ${error.query}` : error.message;
  const stack = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length).trim();
  return { type: error.name, message, code: "code" in error ? error.code : undefined, stack };
}

function err(error: unknown): unknown {
  const [first, ...causes] = causesOf(error).map(describe);
  return first ? { ...first, causes: causes.length > 0 ? causes : undefined } : error;
}

export function openLog({ LOG_LEVEL }: Config, output: NodeJS.WritableStream = process.stderr): Logger {
  return pino({ level: LOG_LEVEL, serializers: { err } }, output);
}
