import { existsSync } from "node:fs";
import { join } from "node:path";
import { ASIDE, announce, ROOT, readJson, run } from "./shell.js";

/** Whether node_modules holds what the lock file asks for. npm writes its record only when an install is complete. */
export function isInstalled(root) {
  const record = join(root, "node_modules", ".package-lock.json");
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  const { "": _project, ...wanted } = readJson(join(root, "package-lock.json")).packages;
  return Object.entries(wanted).every(([path, { version, optional }]) =>
    installed[path] ? installed[path].version === version : optional,
  );
}

export async function install(root = ROOT) {
  if (isInstalled(root)) return;
  // These flags undo what is inherited from `npm run -s`, NODE_ENV=production, `npm pack --dry-run` or `npm i -g`.
  const own = ["--loglevel=error", "--include=dev", "--dry-run=false", "--global=false", `--prefix=${root}`];
  const args = ["ci", "--no-audit", "--no-fund", "--prefer-offline", ...own];
  const npm = process.env.npm_execpath;
  const options = { name: "npm ci", stdio: ASIDE };
  await announce("Installing packages", () =>
    npm?.endsWith("npm-cli.js") ? run(process.execPath, [npm, ...args], options) : run("npm", args, options),
  );
}
