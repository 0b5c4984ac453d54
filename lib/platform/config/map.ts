import { z } from "zod";

const TEMPLATE = /^https?:\/\/[a-z\d.-]+(:\d+)?\/(?=.*\{z\})(?=.*\{x\})(?=.*\{-?y\})([^\s{}]|\{(z|x|-?y|r)\})*$/i;

export const MAP_SETTINGS = {
  MAP_TILES_URL: z
    .string()
    .refine(
      (url) => url === "off" || (TEMPLATE.test(url) && URL.canParse(url)),
      "must be off, or an http or https address on one host, with {z}, {x} and {y}",
    )
    .default("https://tile.openstreetmap.org/{z}/{x}/{y}.png"),
  MAP_TILES_CREDIT: z.string().max(200).default("© OpenStreetMap contributors"),
  MAP_TILES_CREDIT_URL: z
    .url({ protocol: /^https?$/, error: "must be an http or https address" })
    .default("https://www.openstreetmap.org/copyright"),
  MAP_TILES_DATUM: z.enum(["wgs84", "gcj02"]).default("wgs84"),
};
