import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const NOT_BUILT = /\.test\.\w+$|\.md$|^\.(?!well-known$)/;

function filesUnder(root, path) {
  if (!existsSync(join(root, path))) return [];
  if (!statSync(join(root, path)).isDirectory()) return [path];
  const names = readdirSync(join(root, path)).filter((name) => !NOT_BUILT.test(name));
  return names.sort().flatMap((name) => filesUnder(root, `${path}/${name}`));
}

/** A hash of the names and contents of these files and folders, without tests and docs. */
export function hashSources(root, paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap((path) => filesUnder(root, path))) {
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}
