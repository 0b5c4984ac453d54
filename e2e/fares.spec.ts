import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, locale: "en-GB" });

test("a calendar fits a phone, marks its lowest day, and a tap searches that day", async ({ page, chat }) => {
  await chat.ask("Which day next month is cheapest to fly from Chengdu to Xiamen?");
  const card = chat.card("Lowest fares · Chengdu → Xiamen");
  await expect(card.getByRole("columnheader")).toHaveCount(7);
  expect(
    await card
      .getByRole("table")
      .getByRole("button", { name: /from ¥/ })
      .count(),
  ).toBeGreaterThanOrEqual(28);
  expect(await card.evaluate((element) => element.scrollWidth <= element.clientWidth)).toBe(true);
  await expectAccessible(page);

  const lowest = card.getByRole("button", { name: /, Lowest$/ }).first();
  const [price] = /¥[\d,]*\d/.exec(await lowest.getAttribute("aria-label"));
  await chat.turn(() => lowest.tap());
  await expect(chat.card("Flights · Chengdu → Xiamen").getByRole("listitem").first()).toContainText(price);
});

test("a round trip is held as one order, and an unserved route links to a search", async ({ page, chat }) => {
  await chat.ask("Cheapest day next month to fly from Shanghai to Chengdu, round trip, 4 nights");
  const book = chat.reply.getByRole("button", { name: "Book #1, both ways" });
  await expect(book).toBeVisible();
  await expectAccessible(page);
  await chat.turn(() => book.tap());
  await expect(chat.card(/^Order/)).toContainText(/Shanghai.*Chengdu.*Chengdu.*Shanghai/);

  await chat.ask("Flights from New York to Chicago tomorrow");
  await expect(chat.reply.getByRole("link", { name: "Google Flights" })).toHaveAttribute("href", /New%20York.*Chicago/);
});
