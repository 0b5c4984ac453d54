import { addDays, dayIn } from "@/lib/platform/time";
import { standIn } from "../test/stand-in";
import { expectAccessible } from "./accessible";
import { chatOn } from "./chat-page";
import { expect, test as shared } from "./fixtures";
import { START_MS, startServer } from "./server";

const TILE = '<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256"/>';

const test = shared.extend<object, { tiles: Awaited<ReturnType<typeof standIn>> }>({
  tiles: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const tiles = await standIn((_, response) => {
        response.writeHead(200, { "content-type": "image/svg+xml" }).end(TILE);
      });
      await use(tiles);
      tiles.stop();
    },
    { scope: "worker" },
  ],
  server: [
    async ({ tiles }, use) => {
      const MAP_TILES_URL = `${tiles.url}/{z}/{x}/{y}.png`;
      const server = await startServer({ MAP_TILES_URL, MAP_TILES_CREDIT: "<b>Tiles</b>", MAP_TILES_DATUM: "gcj02" });
      await use(server);
      await server.stop();
    },
    { scope: "worker", timeout: START_MS },
  ],
});

test.use({ viewport: { width: 390, height: 844 }, locale: "en-GB" });

test("a day's map fetches nothing until it is opened, and draws its stops without tiles too", async ({
  context,
  server,
  tiles,
}) => {
  // A new page, since the fixture fails a test whose own page asks anything of another host.
  const page = await context.newPage();
  const chat = chatOn(page);
  const policy = (await page.goto("/"))?.headers()["content-security-policy"];
  expect(policy).toContain(`default-src 'self'; `);
  expect(policy).toContain(`img-src 'self' data: ${tiles.url};`);
  await chat.open();
  await chat.ask(`Plan a 3-day trip from Shanghai to Beijing on ${addDays(dayIn(new Date(), "UTC"), 9)}`);
  const card = chat.card("Trip · Shanghai → Beijing");
  await card.getByRole("tab").nth(1).click();
  const button = card.getByRole("button", { name: "Show on a map: Day 2" });
  await expect(button).toBeVisible();
  expect(tiles.calls).toEqual([]);
  expect(await page.evaluate(() => "L" in window)).toBe(false);

  tiles.behave((_, response) => response.writeHead(403).end());
  await button.press("Enter");
  const map = card.getByRole("application", { name: /^Map: Day 2/ });
  const stops = card.getByRole("list", { name: "Places on the map" }).getByRole("button");
  await expect(card.getByText(/background did not load/)).toBeVisible();
  await expect(map.locator(".stop-pin")).toHaveCount(await stops.count());
  expect(tiles.calls[0]?.headers.referer).toBe(`${server.url}/`);
  await stops.last().press("Enter");
  await expectAccessible(page);

  tiles.behave();
  await map.getByRole("button", { name: "Zoom out" }).press("Enter");
  await expect(map.locator(".leaflet-tile-loaded").first()).toBeAttached();
  await expect(card.getByRole("link", { name: "<b>Tiles</b>" })).toBeVisible();
});
