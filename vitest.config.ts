import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const testsIn = (folders: string): string[] => [`${folders}/**/*.test.{ts,tsx}`];

/** The tests that replace a module, each of which needs a process of its own. */
const mocking = readdirSync(new URL("app", import.meta.url), { recursive: true, encoding: "utf8" })
  .map((file) => `app/${file.replaceAll("\\", "/")}`)
  .filter(
    (file) =>
      /\.test\.tsx?$/.test(file) && /\bvi\.(do)?mock\(/i.test(readFileSync(new URL(file, import.meta.url), "utf8")),
  )
  // A folder such as (account) or [id] is no pattern.
  .map((file) => file.replace(/[()[\]]/g, "\\$&"));

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    projects: [
      // Loading the gazetteer and compiling PGlite for each file would take longer than the tests.
      { extends: true, test: { name: "core", include: testsIn("{agents,bench,cli,db,lib,scripts}"), isolate: false } },
      // These replace the shared runtime.
      { extends: true, test: { name: "app", include: testsIn("app"), exclude: mocking, isolate: false } },
      { extends: true, test: { name: "mocked", include: mocking } },
    ],
    // PGlite has one connection and so hides races. Tests of those need a server, which .ci/with-postgres starts.
    exclude: ["**/node_modules/**", ...(process.env.TEST_DATABASE_URL ? [] : ["**/*.postgres.test.ts"])],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
