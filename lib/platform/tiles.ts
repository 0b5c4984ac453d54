import type { Config } from "./config";
import { mayContact } from "./offline";

export interface Tiles {
  /** A template, with {z}, {x} and {y}. */
  url: string;
  credit: string;
  creditUrl: string;
}

/** The tiles that maps are drawn on, if any may be fetched. */
export function tilesOf(config: Config): Tiles | undefined {
  const { MAP_TILES_URL: url, MAP_TILES_CREDIT: credit, MAP_TILES_CREDIT_URL: creditUrl } = config;
  return url !== "off" && mayContact(config, url) ? { url, credit, creditUrl } : undefined;
}
