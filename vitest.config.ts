import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const testsIn = (folders: string): string[] => [`${folders}/**/*.test.{ts,tsx}`];

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    projects: [
      // Loading the gazetteer and compiling PGlite for each file would take longer than the tests.
      { extends: true, test: { name: "core", include: testsIn("{agents,bench,cli,db,lib,scripts}"), isolate: false } },
      // These replace Next's modules and the shared runtime.
      { extends: true, test: { name: "app", include: testsIn("app") } },
    ],
    // PGlite has one connection and so hides races. Tests of those need a server, which .ci/with-postgres starts.
    exclude: ["**/node_modules/**", ...(process.env.TEST_DATABASE_URL ? [] : ["**/*.postgres.test.ts"])],
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
