// Part of `npm run check`. Tests may import anything.
import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { importFaults, ROOTS } from "./rules";

const paths = ROOTS.flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: "utf8" }).map((path) => `${root}/${path.replaceAll(sep, "/")}`),
).filter((path) => /(?<!\.test)\.tsx?$/.test(path));

const faults = importFaults(new Map(paths.map((path) => [path, readFileSync(path, "utf8")])));
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
