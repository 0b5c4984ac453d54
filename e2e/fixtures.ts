import { test as base, expect } from "@playwright/test";
import { openMeteo } from "../test/open-meteo";
import { frankfurter } from "../test/providers/frankfurter";
import { chatOn } from "./chat-page";
import { type Server, START_MS, startServer } from "./server";

interface Shared {
  weather: Awaited<ReturnType<typeof openMeteo>>;
  server: Server;
}

export const test = base.extend<{ chat: ReturnType<typeof chatOn> }, Shared>({
  weather: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const weather = await openMeteo();
      await use(weather);
      weather.stop();
    },
    { scope: "worker" },
  ],

  server: [
    async ({ weather }, use) => {
      const bank = await frankfurter();
      const server = await startServer({ OPEN_METEO_URL: weather.url, ...bank.settings });
      await use(server);
      await server.stop();
      bank.stop();
    },
    { scope: "worker", timeout: START_MS },
  ],

  baseURL: ({ server }, use) => use(server.url),

  /**
   * A new guest's first page. Any test fails if the page throws, breaks its policy, or asks anything of another
   * host.
   */
  chat: [
    async ({ page, server, weather }, use) => {
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => new URL(request.url()).origin !== server.url && faults.push(request.url()));
      await page.exposeFunction("reportViolation", (words: string) => faults.push(words));
      await page.addInitScript(`addEventListener("securitypolicyviolation", (event) =>
        reportViolation([event.violatedDirective, event.blockedURI, event.sourceFile].join(" ")))`);
      const chat = chatOn(page);
      await chat.open();
      await use(chat);
      weather.behave();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
