import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { startProcess } from "@/test/process";
import { tempFolder } from "@/test/temp-folder";
import { exclusively } from "./exclusive.js";
import { isInstalled } from "./install.js";
import { isOwnInstall } from "./pack.js";
import { hashSources } from "./sources.js";

function project(files) {
  const root = tempFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), JSON.stringify(content));
  }
  return root;
}

it("tells an old Node what is needed", () => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, "node", { value: "20.11.1" })`;
  const { status, stderr } = spawnSync(process.execPath, ["--import", pretend, "scripts/run.js", "cli", "--help"]);
  expect(status).toBe(1);
  expect(String(stderr)).toContain("needs Node 20.19 or later, and this is 20.11.1");
});

describe("the hash of the sources", () => {
  const hash = (files) => hashSources(project(files), ["lib", "absent"]);

  it("changes with a file's content or name", () => {
    const hashes = [{ "lib/a/b.ts": 1 }, { "lib/a/b.ts": 2 }, { "lib/a/c.ts": 1 }].map(hash);
    expect(new Set(hashes).size).toBe(3);
  });

  it("ignores tests, docs and where the project is", () => {
    expect(hash({ "lib/a.ts": 1, "lib/a.test.ts": 1, "lib/README.md": 1 })).toBe(hash({ "lib/a.ts": 1 }));
  });
});

describe("an install", () => {
  const lock = { packages: { "": {}, a: { version: "2" }, "a-for-macos": { version: "2", optional: true } } };
  const holding = (packages) => project({ "package-lock.json": lock, "node_modules/.package-lock.json": { packages } });

  it("is complete without other systems' packages", () => {
    expect(isInstalled(holding({ a: { version: "2" } }))).toBe(true);
  });

  it("is needed when it never ended, lacks a package or has an old one", () => {
    const roots = [project({ "package-lock.json": lock }), holding({}), holding({ a: { version: "1" } })];
    expect(roots.map(isInstalled)).toEqual([false, false, false]);
  });

  it("builds only for a pack, or for another project", () => {
    const [root, other] = [tempFolder(), tempFolder()];
    const isOwn = (npm_command, npm_config_local_prefix) =>
      isOwnInstall({ npm_command, npm_config_local_prefix }, root);
    expect([isOwn("ci", root), isOwn("pack", root), isOwn("install", other)]).toEqual([true, false, false]);
  });
});

it("waits for another launcher, until that one dies", async () => {
  const folder = tempFolder();
  const other = startProcess("test/lock-holder.ts", [tempFolder()]);
  writeFileSync(join(folder, String(other.child.pid)), "");
  const killedFirst = exclusively(folder, () => other.child.killed);
  await other.kill();
  expect(await killedFirst).toBe(true);
});
