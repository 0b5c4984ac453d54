import { z } from "zod";
import { parseInput } from "../errors";
import { AgentSettings } from "./agents";
import { httpUrl } from "./fields";
import { APIS, ExtraBody, PROVIDER_NAMES } from "./models";
import { checkPayments, PAYMENT_SETTINGS } from "./payments";
import { checkQWeather, MAP_SETTINGS, PROVIDER_SETTINGS } from "./providers";
import { checkVercel, vercelDefaults } from "./vercel";

const flag = z.stringbool("must be 1 or 0");
const headerList = z
  .string()
  .regex(/^[\w-]+=[^,]*(,\s*[\w-]+=[^,]*)*$/, "must be a list such as name=value,name=value")
  .transform((list) =>
    Object.fromEntries(new URLSearchParams(list.replace(/[+&]/g, encodeURIComponent).replace(/,\s*/g, "&"))),
  );
const whole = (min: number, max: number): z.ZodType<number> => {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(error).int(error).min(min, error).max(max, error);
};

export const Settings = z
  .object({
    PORT: whole(1, 65_535).default(3000),
    HOST: z.string().default("127.0.0.1"),
    PUBLIC_URL: httpUrl.optional(),
    DATA_DIR: z.string().optional(),
    DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/, error: "must be a postgres:// address" }).optional(),
    APP_SECRET: z.string().min(32, "must be at least 32 characters; try `openssl rand -hex 32`").optional(),
    OLD_APP_SECRET: z.string().optional(),
    REDIS_URL: z.url({ protocol: /^rediss?$/, error: "must be a redis:// or rediss:// address" }).optional(),
    QUEUE: flag.default(false),
    UPSTASH_REDIS_REST_URL: httpUrl.optional(),
    UPSTASH_REDIS_REST_TOKEN: z.string().optional(),
    SETUP_TOKEN: z.string().trim().min(16, "must be at least 16 characters; try `openssl rand -hex 16`").optional(),
    CACHE_SIMILARITY: z.coerce
      .number("must be a number")
      .min(0.5, "must be from 0.5 to 1")
      .max(1, "must be from 0.5 to 1")
      .default(0.92),
    SAMPLE_DATA: z.stringbool("must be on or off").default(true),
    OFFLINE: flag.default(false),
    LOG_LEVEL: z.enum(["debug", "info", "warn", "error", "silent"]).default("info"),
    OTEL_EXPORTER_OTLP_ENDPOINT: httpUrl.optional(),
    OTEL_EXPORTER_OTLP_HEADERS: headerList.optional(),

    ...MAP_SETTINGS,
    ...PAYMENT_SETTINGS,
    ...PROVIDER_SETTINGS,
    // Capped below the 20 seconds that a step of a turn gets.
    PROVIDER_TIMEOUT_MS: whole(100, 18_000).default(15_000),
    VERCEL: flag.default(false),
    CRON_SECRET: z.string().min(16, "must be at least 16 characters; try `openssl rand -hex 32`").optional(),

    GUEST_BOOKING: flag.default(false),
    MAX_UNPAID_UNITS: whole(0, 1_000_000).default(300),
    AGENTS: AgentSettings.optional(),
    SMARTVOYAGE_API_KEY: z.string().optional(),
    REQUIRE_API_KEY: flag.default(false),
    RATE_LIMIT_PER_MINUTE: whole(0, 1_000_000).default(60),
    TRUST_PROXY: whole(0, 10).default(0),
    SMTP_URL: z.url({ protocol: /^smtps?$/, error: "must be an smtp:// or smtps:// address" }).optional(),
    MAIL_FROM: z
      .string()
      .regex(/^.+@.+$/, "must be an email address, with or without a name")
      .optional(),

    LLM_MODEL: z.string().optional(),
    LLM_MODEL_PLANNER: z.string().optional(),
    LLM_MODEL_SPECIALIST: z.string().optional(),
    LLM_MODEL_REVIEWER: z.string().optional(),
    LLM_MODEL_PRESENTER: z.string().optional(),
    LLM_PROVIDER: z.enum(PROVIDER_NAMES).optional(),
    LLM_BASE_URL: httpUrl.optional(),
    LLM_API_KEY: z.string().optional(),
    LLM_API: z.enum(APIS).optional(),
    LLM_EXTRA_BODY: ExtraBody.optional(),
    LLM_TIMEOUT_MS: whole(100, 600_000).default(30_000),
    LLM_MAX_CALLS: whole(1, 100).default(8),
    LLM_DAILY_TOKENS: whole(1, 1e12).default(20_000_000),
    PLANNER: z.enum(["auto", "model", "rules"]).default("auto"),

    EMBEDDER: z.enum(["auto", "local", "off"]).default("auto"),
    EMBEDDING_MODEL: z.string().optional(),
    EMBEDDING_BASE_URL: httpUrl.optional(),
    EMBEDDING_API_KEY: z.string().optional(),
    EMBEDDING_DIR: z.string().optional(),
    HF_ENDPOINT: httpUrl.default("https://huggingface.co"),
  })
  .superRefine(checkQWeather)
  .superRefine(checkPayments)
  .superRefine(checkVercel)
  .refine((settings) => !settings.DATABASE_URL || settings.APP_SECRET || settings.VERCEL, {
    path: ["APP_SECRET"],
    error: "is required with DATABASE_URL; try `openssl rand -hex 32`",
  })
  .refine((settings) => !settings.QUEUE || settings.REDIS_URL, { path: ["REDIS_URL"], error: "is required with QUEUE" })
  .refine((settings) => !settings.QUEUE || settings.DATABASE_URL, {
    path: ["DATABASE_URL"],
    error: "is required with QUEUE, since workers cannot share the embedded database",
  })
  .refine((settings) => !settings.UPSTASH_REDIS_REST_URL || settings.UPSTASH_REDIS_REST_TOKEN, {
    path: ["UPSTASH_REDIS_REST_TOKEN"],
    error: "is required with UPSTASH_REDIS_REST_URL",
  })
  .refine((settings) => !settings.EMBEDDING_BASE_URL || settings.EMBEDDING_MODEL, {
    path: ["EMBEDDING_MODEL"],
    error: "is required with EMBEDDING_BASE_URL",
  })
  .refine((settings) => !settings.SMTP_URL || settings.MAIL_FROM, {
    path: ["MAIL_FROM"],
    error: "is required with SMTP_URL",
  })
  .refine((settings) => settings.LLM_MODEL || !Object.keys(settings).some((name) => name.startsWith("LLM_MODEL_")), {
    path: ["LLM_MODEL"],
    error: "is required with a model for one role, since it serves the other roles",
  });

export type Config = z.infer<typeof Settings>;

/** Reads the settings from the environment. An empty value counts as not set. */
export function readConfig(env: Record<string, string | undefined> = process.env): Config {
  const given = [vercelDefaults(env), env].flatMap(Object.entries).filter(([, value]) => value?.trim());
  return parseInput(Settings, Object.fromEntries(given), "invalid_setting");
}
