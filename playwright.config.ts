import { defineConfig } from "@playwright/test";

/** Left alone, Chromium calls Google's hosts as it starts. */
export const QUIET = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--disable-gpu",
  "--no-first-run",
];

export default defineConfig({
  testDir: "e2e",
  // Each worker has servers of its own. A single worker leaves a core idle while it waits for the browser or the
  // server.
  workers: process.env.E2E_PORT ? 1 : 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    locale: "zh-CN",
    timezoneId: "Asia/Shanghai",
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: QUIET },
  },
});
