import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";

/** A shop's own site, whose every page holds `markup`. As `localhost` it is another site than the app on 127.0.0.1. */
export async function ownSite() {
  const server = createServer((_request, response) => {
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(`<!doctype html><html lang="en"><title>Our agency</title>
      <meta name="viewport" content="width=device-width"><main><h1>Our agency</h1></main>${site.markup}`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const site = {
    markup: "",
    url: `http://localhost:${port}`,
    /** Another origin on the app's own site, as `www.` is to `chat.`. */
    sameSiteUrl: `http://127.0.0.1:${port}`,
    stop: () => server.close().closeAllConnections(),
  };
  return site;
}

export const launcherOn = (page: Page) => page.getByRole("button", { name: /^(咨询|Chat with )/ });
export const frameOn = (page: Page) => page.frameLocator("smartvoyage-chat iframe");

/** Presses something that opens a window, and gives the window. */
export async function windowFrom(page: Page, opener: Locator) {
  const [window] = await Promise.all([page.context().waitForEvent("page"), opener.click()]);
  return window;
}

export async function enterAccount(scope: Page | FrameLocator, email: string, password = "a long password") {
  const form = scope.locator("form[method=post]");
  // A form that is sent before its script has loaded only comes back empty.
  await expect.poll(() => form.evaluate((one) => Object.keys(one).some((key) => key.startsWith("__react")))).toBe(true);
  await form.getByLabel(/^(邮箱|Email)$/).fill(email);
  await form.getByLabel(/^(密码|Password)$/).fill(password);
  await form.getByRole("button").click();
}
