import { createPrivateKey } from "node:crypto";
import { z } from "zod";
import { httpUrl, requireTogether } from "./fields";

const key = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, "must be letters, digits and punctuation, with no spaces");

/** A PEM file's text. On one line, its breaks may be written as \n. */
const privateKey = z
  .string()
  .overwrite((pem) => pem.replaceAll("\\n", "\n"))
  .refine(isEd25519, "must be an Ed25519 private key in PEM form");

function isEd25519(pem: string): boolean {
  try {
    return createPrivateKey(pem).asymmetricKeyType === "ed25519";
  } catch {
    return false;
  }
}

export const PROVIDER_SETTINGS = {
  LIVE_SEARCH: z.stringbool("must be 1 or 0").default(false),
  LIVE_CURRENCY: z
    .string()
    .regex(/^[A-Z]{3}$/, "must be a currency's code, such as EUR")
    .default("CNY"),
  KIWI_URL: httpUrl.default("https://mcp.kiwi.com"),
  TRIVAGO_URL: httpUrl.default("https://mcp.trivago.com/mcp"),
  CHINA_RAIL_URL: httpUrl.optional(),
  DUFFEL_TOKEN: key.optional(),
  DUFFEL_URL: httpUrl.default("https://api.duffel.com"),
  TICKETMASTER_API_KEY: key.optional(),
  TICKETMASTER_URL: httpUrl.default("https://app.ticketmaster.com"),
  FRANKFURTER_URL: z
    .union([z.literal("off"), httpUrl], "must be off, or an http or https address")
    .default("https://api.frankfurter.dev"),
  WIKIVOYAGE_URL: z
    .string()
    .refine(
      (url) => url === "off" || (url.includes("{lang}") && httpUrl.safeParse(url.replaceAll("{lang}", "en")).success),
      "must be off, or the http or https address of api.php with {lang} in place of en or zh",
    )
    .default("https://{lang}.wikivoyage.org/w/api.php"),
  WIKIVOYAGE_CONTACT: key
    .regex(/^(?:https?:\/\/[^()]+|[^()@]+@[^()@]+)$/, "must be an email or a web address")
    .optional(),
  OPEN_METEO_API_KEY: key.optional(),
  OPEN_METEO_URL: httpUrl.optional(),
  QWEATHER_URL: httpUrl.optional(),
  QWEATHER_API_KEY: key.optional(),
  QWEATHER_DEVELOPER_ID: key.optional(),
  QWEATHER_PROJECT_ID: key.optional(),
  QWEATHER_CREDENTIAL_ID: key.optional(),
  QWEATHER_PRIVATE_KEY: privateKey.optional(),
};

const JWT = ["QWEATHER_PROJECT_ID", "QWEATHER_CREDENTIAL_ID", "QWEATHER_PRIVATE_KEY"];

export function checkQWeather(settings: Record<string, unknown>, context: z.RefinementCtx): void {
  const lacks = (name: string, message: string): void => context.addIssue({ code: "custom", path: [name], message });
  requireTogether(JWT, settings, context);
  const hasCredentials = JWT.some((name) => settings[name]) || settings.QWEATHER_API_KEY;
  if (hasCredentials && !settings.QWEATHER_URL) lacks("QWEATHER_URL", "is required; it is your account's own API host");
  if (settings.QWEATHER_URL && !hasCredentials) {
    lacks("QWEATHER_API_KEY", "is required with QWEATHER_URL, unless QWEATHER_PRIVATE_KEY is set");
  }
}

const TILE_TEMPLATE = /^https?:\/\/[a-z\d.-]+(:\d+)?\/(?=.*\{z\})(?=.*\{x\})(?=.*\{-?y\})([^\s{}]|\{(z|x|-?y|r)\})*$/i;

export const MAP_SETTINGS = {
  MAP_TILES_URL: z
    .string()
    .refine(
      (url) => url === "off" || (TILE_TEMPLATE.test(url) && URL.canParse(url)),
      "must be off, or an http or https address on one host, with {z}, {x} and {y}",
    )
    .default("https://tile.openstreetmap.org/{z}/{x}/{y}.png"),
  MAP_TILES_CREDIT: z.string().max(200).default("© OpenStreetMap contributors"),
  MAP_TILES_CREDIT_URL: httpUrl.default("https://www.openstreetmap.org/copyright"),
  MAP_TILES_DATUM: z.enum(["wgs84", "gcj02"]).default("wgs84"),
};
