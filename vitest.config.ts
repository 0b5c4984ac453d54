import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BRIEF_PROCESS } from "./test/node-flags.js";

/** The tests that replace a module, each of which needs a process of its own. `vi.spyOn` does not. */
const mocking = readdirSync(new URL("app", import.meta.url), { recursive: true, encoding: "utf8" })
  .map((file) => `app/${file.replaceAll("\\", "/")}`)
  .filter(
    (file) =>
      /\.test\.tsx?$/.test(file) && /\bvi\.(do)?mock\(/i.test(readFileSync(new URL(file, import.meta.url), "utf8")),
  )
  // Escaped, so that a folder such as (account) or [id] is not read as a pattern.
  .map((file) => file.replace(/[()[\]]/g, "\\$&"));

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "shared",
          include: ["{agents,app,bench,cli,db,lib,scripts}/**/*.test.{ts,tsx}"],
          exclude: mocking,
          // A new process spends longer on loading the code, the gazetteer and PGlite than most files do on
          // their tests.
          isolate: false,
        },
      },
      { extends: true, test: { name: "mocked", include: mocking, execArgv: [BRIEF_PROCESS] } },
    ],
    // With more room for new objects, V8 collects garbage less often.
    execArgv: ["--max-semi-space-size=64"],
    // PGlite has one connection and so hides races. Tests of those need a server, which .ci/with-postgres starts.
    exclude: ["**/node_modules/**", ...(process.env.TEST_DATABASE_URL ? [] : ["**/*.postgres.test.ts"])],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
