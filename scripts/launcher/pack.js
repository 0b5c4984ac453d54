import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { buildApp, buildCli } from "./build.js";
import { ROOT } from "./shell.js";

/**
 * npm runs `prepare` before it packs this project or takes it from git, which needs a build, but also after it
 * installs the project's own dependencies, which does not.
 */
export function isOwnInstall({ npm_command: command, npm_config_local_prefix: project }, root) {
  if (command === "pack" || command === "publish") return false;
  return project !== undefined && realpathSync(project) === realpathSync(root);
}

/** To take a package from git, npm clones it, runs an install in the clone, and only then prepares and packs it. */
export function isGitPreparation({ _PACOTE_NO_PREPARE_: preparing }) {
  return preparing !== undefined;
}

/**
 * Under `npm install --global`, that inner install is global too: it puts a link to the clone where the package is
 * about to be unpacked, and the clone is then deleted. So the empty folder that the link replaced is put back.
 * This works only if npm unpacks nothing else into that folder meanwhile, which is why package.json bundles one
 * dependency: a package that does so is unpacked before the rest.
 */
export function undoGlobalLink() {
  const { npm_config_global_prefix: prefix = "", npm_package_name: name } = process.env;
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  const isLink = lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || !existsSync(installed) || realpathSync(installed) !== realpathSync(ROOT)) return;
  rmSync(installed);
  mkdirSync(installed);
}

/** Turbopack reaches each external package through a link, and npm packs no links. */
function replaceLinks(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isSymbolicLink()) replaceWithReExport(path);
    else if (entry.name.startsWith("@")) replaceLinks(path);
  }
}

function replaceWithReExport(link) {
  const target = readlinkSync(link).replaceAll("\\", "/").replace(/\/$/, "");
  const name = JSON.stringify(target.split("node_modules/").at(-1));
  rmSync(link);
  mkdirSync(link);
  const exports = { import: "./index.mjs", require: "./index.cjs" };
  writeFileSync(join(link, "package.json"), JSON.stringify({ exports }));
  writeFileSync(join(link, "index.cjs"), `module.exports = require(${name});\n`);
  const reExport = `import * as all from ${name};\nexport * from ${name};\nexport default all.default;\n`;
  writeFileSync(join(link, "index.mjs"), reExport);
}

export async function makePackable() {
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  await buildCli();
  await buildApp();
  const externals = join(ROOT, ".next", "node_modules");
  if (existsSync(externals)) replaceLinks(externals);
}
