import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ASIDE, announce, ROOT, runTool } from "./shell.js";
import { hashSources } from "./sources.js";

const SHARED_SOURCES = ["agents", "lib", "db", "package.json", "package-lock.json", "tsconfig.json"];

/**
 * Builds only if the sources' hash differs from the stamp in the output. The stamp is written last, so a build that
 * was cut short is done again.
 */
async function whenChanged(output, sources, build) {
  const stamp = join(ROOT, output, ".sources");
  const hash = hashSources(ROOT, [...SHARED_SOURCES, ...sources, "scripts/launcher/build.js"]);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;
  rmSync(stamp, { force: true });
  await build();
  writeFileSync(stamp, hash);
}

/** Old chunks are left in place, since a server that is running may still load them. */
export function buildCli() {
  return whenChanged("dist", ["cli"], async () => {
    const { build, stop } = await import("esbuild");
    await build({
      absWorkingDir: ROOT,
      entryPoints: { cli: "cli/main.ts", "embedding-worker": "lib/platform/embedding/local/worker.ts" },
      outdir: "dist",
      bundle: true,
      splitting: true,
      packages: "external",
      platform: "node",
      format: "esm",
      target: "node20.19",
      charset: "utf8",
      logLevel: "warning",
    }).finally(stop);
  });
}

export function buildCards() {
  return whenChanged("dist/cards", ["app", "scripts/launcher/cards.js"], async () => {
    const { writeCardsPage } = await import("./cards.js");
    await writeCardsPage(join(ROOT, "dist", "cards", "index.html"));
  });
}

/** The cards come first, since Next traces their page into the function that serves it. */
export async function buildApp() {
  await buildCards();
  const nextFiles = readdirSync(ROOT).filter((name) => /^(\w+\.config|proxy|instrumentation[\w-]*)\.\w+$/.test(name));
  const sources = ["app", "public", ...nextFiles.filter((name) => !/^(vitest|playwright|drizzle)\./.test(name))];
  const options = { stdio: ASIDE, env: { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" } };
  return whenChanged(".next", sources, () =>
    announce("Building the app", () => runTool("next", "next", ["build"], options)),
  );
}
