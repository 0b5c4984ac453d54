// The settings on Vercel, where a function has no disk and no process stays up.
import type { z } from "zod";

type Env = Record<string, string | undefined>;

const REQUIRED = {
  DATABASE_URL: "is required on Vercel; add a Postgres with pgvector, such as Neon, under Storage",
  APP_SECRET: "is required on Vercel; try `openssl rand -hex 32`",
  CRON_SECRET: "is required on Vercel, or nothing old is ever deleted; try `openssl rand -hex 32`",
};

/** Default settings, from the variables that Vercel and its Upstash integration set under their own names. */
export function vercelDefaults(env: Env): Env {
  if (env.VERCEL !== "1") return {};
  const host = env.VERCEL_ENV === "production" ? env.VERCEL_PROJECT_PRODUCTION_URL : env.VERCEL_URL;
  return {
    PUBLIC_URL: host && `https://${host}`,
    // Vercel overwrites X-Forwarded-For.
    TRUST_PROXY: "1",
    UPSTASH_REDIS_REST_URL: env.KV_REST_API_URL,
    UPSTASH_REDIS_REST_TOKEN: env.KV_REST_API_TOKEN,
  };
}

export function checkVercel(settings: Record<string, unknown>, context: z.RefinementCtx): void {
  if (!settings.VERCEL) return;
  const refuse = (name: string, message: string): void => context.addIssue({ code: "custom", path: [name], message });
  for (const [name, message] of Object.entries(REQUIRED)) if (!settings[name]) refuse(name, message);
  if (!settings.PUBLIC_URL) refuse("PUBLIC_URL", "is required on Vercel, unless its system variables are exposed");
  if (!settings.UPSTASH_REDIS_REST_URL && !settings.REDIS_URL) {
    refuse("UPSTASH_REDIS_REST_URL", "is required on Vercel, for the rate limits; add Upstash Redis under Storage");
  }
  if (settings.EMBEDDER === "local") refuse("EMBEDDER", "cannot be local on Vercel; set EMBEDDING_MODEL for an API");
}
