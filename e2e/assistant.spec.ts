import { addDays, dayIn } from "@/lib/platform/time";
import { expectAccessible } from "./accessible";
import { assistantOn } from "./assistant";
import { expect, test } from "./fixtures";

const date = addDays(dayIn(new Date(), "Asia/Shanghai"), 23);
const TRAINS = { departure_city: "Beijing", arrival_city: "Shanghai", date, number: 2 };
const TRIP = { departure_city: "上海", destinations: ["杭州"], start_date: date, days: 2, number: 2, language: "zh" };

/** Does what a card's message asks, as an assistant's model would, and gives the order, which it then releases. */
async function holdAsAsked(assistant) {
  await expect.poll(assistant.lastHeard).toContain("order_offers {");
  const input = JSON.parse((await assistant.lastHeard()).split("order_offers ")[1]);
  const { structuredContent } = await assistant.client.callTool({ name: "order_offers", arguments: input });
  const [order] = structuredContent.items;
  await assistant.client.callTool({ name: "release_order", arguments: { order: order.reference } });
  return order;
}

test("cards inside an assistant ask it to hold what was tapped, in its language and theme", async ({
  page,
  server,
}) => {
  const key = await page.request.post("/api/keys", { data: { name: "Assistant", mayHold: true } });
  const assistant = await assistantOn(page, server.url, (await key.json()).secret);
  const { card } = assistant;

  const { items } = await assistant.use("query_train", TRAINS);
  await expect(card.getByRole("group", { name: "Trains · Beijing → Shanghai" })).toContainText("Sample data");
  await card.getByRole("button", { name: "Choose number 1" }).click();
  await expect.poll(assistant.lastHeard).toContain(items[0].id);
  await card.getByRole("button", { name: `Book #1, ${items[0].seatName}` }).click();
  await expectAccessible(page);
  await expect(card.locator("html")).toHaveAttribute("data-theme", "dark");
  await card.getByRole("button", { name: "Hold for 15 minutes" }).click();
  expect(await holdAsAsked(assistant)).toMatchObject({
    status: "held",
    items: [{ count: 2, offer: { id: items[0].id } }],
  });

  await page.setViewportSize({ width: 390, height: 800 });
  const [trip] = (await assistant.use("plan_trip", TRIP, { locale: "zh-Hans-CN" })).items;
  const entries = trip.days.flatMap((day) => day.entries);
  await expect(card.getByRole("group", { name: /上海 → 杭州$/ })).toContainText("示例数据");
  await expect(card.getByRole("button", { name: /确认|保存|分享|地图/ })).toHaveCount(0);
  await card.getByRole("button", { name: "保留这个行程" }).click();
  const order = await holdAsAsked(assistant);
  expect(order.items.map(({ offer }) => offer.id)).toEqual(entries.flatMap(({ offerId }) => offerId ?? []));
  await card.getByRole("link", { name: /地图/ }).first().click();
  await expect.poll(assistant.lastHeard).toBe(new URL(entries.find(({ mapUrl }) => mapUrl).mapUrl).href);
  await assistant.refuse();
  await card.getByRole("list", { name: "调整行程" }).getByRole("button").first().click();
  await expect(card.getByRole("alert")).toContainText("助手没有收到这条消息");
  expect(await assistant.lastHeard()).toContain("重新规划这个行程（上海 → 杭州");
  await expectAccessible(page);
});

test("a card offers nothing that its assistant cannot do, and says why it is empty", async ({ page, server }) => {
  const assistant = await assistantOn(page, server.url);
  const { card, client } = assistant;
  const hotels = { city: "Chengdu", start_date: date };
  await assistant.open("query_hotel", hotels, { abilities: {} });
  await expect(card.getByRole("status")).toHaveText("Searching…");

  const { content } = await client.callTool({ name: "query_hotel", arguments: hotels });
  await assistant.give({ content });
  await expect(card.getByRole("group", { name: "Hotels · Chengdu" })).toContainText("Sample data");
  await expect(card.getByRole("button", { name: /^(Book|Choose)/ })).toHaveCount(0);

  const none = await client.callTool({ name: "query_hotel", arguments: { ...hotels, max_price: 1 } });
  await assistant.give(none);
  await expect(card.getByRole("status")).toHaveText(none.structuredContent.notice);
  await assistant.give(await client.callTool({ name: "query_hotel", arguments: { ...hotels, city: "<b>Xyzzy</b>" } }));
  await expect(card.getByRole("alert")).toContainText("<b>Xyzzy</b>");
  await assistant.give({ content: [], structuredContent: { items: [{}] } });
  await expect(card.getByRole("status")).toContainText("cannot be shown as a card");
});
