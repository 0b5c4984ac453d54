import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findOrInstallBrowser } from "./browser.js";
import { buildApp, buildCards, buildCli } from "./build.js";
import { exclusively } from "./exclusive.js";
import { install } from "./install.js";
import { isGitPreparation, isOwnInstall, makePackable, undoGlobalLink } from "./pack.js";
import { ROOT, run, runTool } from "./shell.js";

/** Installs what is missing, then takes these steps, while any other launcher waits. */
export function ready(...steps) {
  return exclusively(join(ROOT, ".launcher"), async () => {
    for (const step of [install, ...steps]) await step();
  });
}

/** The command runs in this very process, so that it gets the signals and the standard streams. */
function launch(args) {
  const main = join(ROOT, "dist", "cli.js");
  process.argv = [process.execPath, main, ...args];
  return import(pathToFileURL(main).href);
}

export const tasks = {
  async cli(args) {
    const serves = args.length === 0 || (args.length === 1 && args[0] === "serve") || args[0] === "agent";
    await ready(buildCli, ...(serves ? [buildApp] : args[0] === "mcp" ? [buildCards] : []));
    await launch(args);
  },

  async dev() {
    await ready(buildCli, buildCards);
    await launch(["serve", "--dev"]);
  },

  /** With arguments, runs only the unit tests that they name. */
  async test(args) {
    await ready();
    await runTool("vitest", "vitest", ["run", ...args]);
    if (args.length > 0) return;
    await ready(buildApp);
    const env = { ...process.env, CHROMIUM_PATH: await findOrInstallBrowser() };
    await runTool("playwright", "playwright", ["test"], { env });
  },

  async bench(args) {
    await ready();
    await run(process.execPath, ["--import", "tsx", "bench/main.ts", ...args], { name: "The benchmark" });
  },

  async vercel() {
    await ready(() => run(process.execPath, ["--import", "tsx", "scripts/vercel-build.ts"], { name: "The build" }));
  },

  async prepare() {
    if (isGitPreparation(process.env)) return undoGlobalLink();
    if (!isOwnInstall(process.env, ROOT)) await ready(makePackable);
  },

  async check() {
    await ready();
    await runTool("@biomejs/biome", "biome", ["check", "--error-on-warnings", "."]);
    await run(process.execPath, ["--import", "tsx", "scripts/imports/main.ts"], { name: "The check of imports" });
    await runTool("knip", "knip", ["--no-progress", "--treat-config-hints-as-errors"]);
    await runTool("typescript", "tsc", ["--noEmit"]);
  },
};
