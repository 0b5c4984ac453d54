import type { z } from "zod";
import type { Locale, Text } from "./locale";

/** Every failure that is expected, with its HTTP status. Anything else is a bug. */
export const ERROR_STATUS = {
  invalid_request: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  in_use: 409,
  conflict: 409,
  sold_out: 409,
  too_large: 413,
  too_many: 429,
  invalid_setting: 500,
  provider_failed: 502,
  unavailable: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

const BRAND = Symbol.for("smartvoyage.error");

/** A failure whose words are fit to show to a user. */
export class AppError extends Error {
  readonly [BRAND] = true;
  readonly code: ErrorCode;
  /** The name of the argument at fault, so that the chat can ask for it again. */
  readonly field: string | undefined;
  /** Seconds until it is worth trying again. */
  readonly retryAfter: number | undefined;
  readonly #text: Text;

  constructor(
    code: ErrorCode,
    words: string | Text,
    options: { field?: string; retryAfter?: number; cause?: unknown } = {},
  ) {
    const text = typeof words === "string" ? { zh: words, en: words } : words;
    super(text.en, options);
    this.code = code;
    this.field = options.field;
    this.retryAfter = options.retryAfter;
    this.#text = text;
  }

  say(locale: Locale): string {
    return this.#text[locale];
  }
}

/** Next loads a module more than once, so `instanceof` cannot be trusted. */
export function isAppError(error: unknown): error is AppError {
  return error instanceof Error && BRAND in error;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Whether this is a system error with one of these codes, such as ENOENT. */
export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}

/** An error, what caused it, and so on. */
export function causesOf(error: unknown, depth = 5): Error[] {
  return error instanceof Error && depth > 0 ? [error, ...causesOf(error.cause, depth - 1)] : [];
}

/**
 * Error codes, from the system, the driver, a pooler or Postgres, that mean a server is down, silent, starting or full.
 */
const OUTAGE =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|CONNECT(ION)?_\w+|QUERY_TIMEOUT|08\w{3}|25P0[34]|57P0[1-3]|53300)$/;

const AWAY = { zh: "服务暂时不可用，请稍后再试。", en: "The service is briefly unavailable. Try again shortly." };
const DISK_FULL = {
  zh: "服务器的磁盘已满，这次没有保存。腾出空间后请再试。",
  en: "The server's disk is full, so that was not saved. Try again once space has been freed.",
};

/** The error to show if the cause is an unreachable server or a full disk: a passing outage rather than a bug. */
export function outageOf(error: unknown): AppError | undefined {
  const codes = causesOf(error).map((cause) => String(Object(cause).code));
  if (codes.some((code) => ["53100", "ENOSPC", "EDQUOT"].includes(code)))
    return new AppError("unavailable", DISK_FULL, { retryAfter: 30, cause: error });
  if (codes.some((code) => OUTAGE.test(code)))
    return new AppError("unavailable", AWAY, { retryAfter: 2, cause: error });
  return undefined;
}

export function listIssues(error: z.ZodError): string {
  return error.issues.map(({ path, message }) => (path.length ? `${path.join(".")}: ${message}` : message)).join("; ");
}

/** A NUL, which Postgres cannot store, or half of a surrogate pair, which no encoding can carry. */
const BROKEN_TEXT = /[\0\p{Cs}]/u;

/** The path to the first string or key in plain data that has a NUL or half of a surrogate pair. */
export function findBrokenText(value: unknown): string[] | undefined {
  if (typeof value === "string") return BROKEN_TEXT.test(value) ? [] : undefined;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return undefined;
  for (const [key, inner] of Object.entries(value)) {
    if (BROKEN_TEXT.test(key)) return [];
    const path = findBrokenText(inner);
    if (path) return [key, ...path];
  }
  return undefined;
}

/** Validates input from outside, naming each field that is wrong. Also refuses text that Postgres cannot store. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown, code: ErrorCode = "invalid_request"): T {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new AppError(code, listIssues(parsed.error), { cause: parsed.error });
  const path = findBrokenText(parsed.data);
  if (!path) return parsed.data;
  const where = path.length > 0 ? `${path.join(".")}: ` : "";
  throw new AppError(code, {
    zh: `${where}含有无法保存的字符`,
    en: `${where}has a character that cannot be stored`,
  });
}
