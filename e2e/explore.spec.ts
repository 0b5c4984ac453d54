import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

test.use({ viewport: { width: 390, height: 844 }, locale: "en-GB" });

test("places to go are priced, can be swapped for others, and one tap plans the trip", async ({ chat, page }) => {
  await chat.ask("Where can two of us go from Shanghai for three days?");
  const card = chat.card("Places to go");
  const names = card.getByRole("heading", { level: 4 });
  await expect(names).toHaveCount(4);
  await expect(card.getByText(/^¥[\d,.]+ for 2$/)).toHaveCount(4);
  expect(await card.evaluate((element) => element.scrollWidth <= element.clientWidth)).toBe(true);
  await expectAccessible(page);

  const seen = await names.allTextContents();
  await chat.turn(() => card.getByRole("button", { name: "Any others?" }).click());
  await expect(names).toHaveCount(4);
  const others = await names.allTextContents();
  expect(others.filter((name) => seen.includes(name))).toEqual([]);

  await chat.turn(() => card.getByRole("button", { name: `Plan this trip: ${others[0]}` }).click());
  await expect(chat.card(`Trip · Shanghai → ${others[0]}`)).toBeVisible();
});
