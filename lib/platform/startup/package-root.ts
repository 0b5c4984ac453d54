import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder with the migrations and the built app, whether this code runs from its source or from a bundle. */
export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(/* turbopackIgnore: true */ folder, "db", "migrations"))) {
    // A host may have moved the bundle away from the folder that it was built in.
    if (folder === dirname(folder)) return process.cwd();
    folder = dirname(folder);
  }
  return folder;
}

/**
 * Reads a large JSON table, by its path from the project's root. An import would copy it into every
 * bundle. Its folder must be in `files` of package.json, and in what next.config.ts traces.
 */
export function readTable<Table>(path: `lib/${string}/data/${string}.json`): Table {
  return JSON.parse(readFileSync(join(/* turbopackIgnore: true */ packageRoot(), path), "utf8"));
}

export function migrationsFolder(): string {
  return join(/* turbopackIgnore: true */ packageRoot(), "db", "migrations");
}
