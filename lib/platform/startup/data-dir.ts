import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { access, constants, mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import type { Config } from "../config";
import { AppError, messageOf } from "../errors";
import { packageRoot } from "./package-root";

export const OWNER_ONLY = 0o700;
const SECRET_FILE = { mode: 0o600, flush: true };

/** DATA_DIR, or `.data` in a checkout. An installed package uses the user's data folder, which upgrades leave alone. */
export function dataDirOf({ DATA_DIR }: Pick<Config, "DATA_DIR">, root = packageRoot()): string {
  if (DATA_DIR) return resolve(DATA_DIR);
  const isCheckout = existsSync(join(/* turbopackIgnore: true */ root, "cli", "main.ts"));
  return isCheckout ? join(/* turbopackIgnore: true */ root, ".data") : envPaths("smartvoyage", { suffix: "" }).data;
}

export async function makeDataDir(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode: OWNER_ONLY });
    await access(folder, constants.W_OK);
  } catch (cause) {
    throw new AppError("invalid_setting", `DATA_DIR: cannot write to ${folder} (${messageOf(cause)})`, { cause });
  }
}

/** The secret that stands in for APP_SECRET, made on first use. The caller holds the folder's lock. */
export async function keptSecret(folder: string): Promise<string> {
  const file = join(/* turbopackIgnore: true */ folder, "secret");
  if (!existsSync(file)) await makeSecret(file);
  return (await readFile(file, "utf8")).trim();
}

async function makeSecret(file: string): Promise<void> {
  await writeFile(`${file}.new`, randomBytes(32).toString("hex"), SECRET_FILE);
  await rename(`${file}.new`, file);
}

/** Makes and returns a new secret. The old one is saved first, so that an interrupted rotation loses nothing. */
export async function replaceKeptSecret(folder: string): Promise<string> {
  const file = join(/* turbopackIgnore: true */ folder, "secret");
  const stamp = new Date().toISOString().replace(/\D/g, "");
  await writeFile(`${file}.until-${stamp}`, await keptSecret(folder), SECRET_FILE);
  await makeSecret(file);
  return keptSecret(folder);
}

/** Every secret that was ever made in this folder. */
export async function formerSecrets(folder: string): Promise<string[]> {
  const names = (existsSync(folder) ? await readdir(folder) : []).filter((name) => /^secret(\.until-\d+)?$/.test(name));
  const read = async (name: string): Promise<string> =>
    (await readFile(join(/* turbopackIgnore: true */ folder, name), "utf8")).trim();
  return Promise.all(names.map(read));
}
