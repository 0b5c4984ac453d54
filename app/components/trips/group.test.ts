import { expect, it } from "vitest";
import { groupTrips } from "./group";

const at = (day: number) => `2027-05-${day}T09:00:00+08:00`;
const order = (id, status, ...spans) => ({
  id,
  status,
  items: spans.map(([start, end, count = 1]) => ({ count, offer: { start: at(start), end: at(end) } })),
});

it("keeps a trip upcoming until its last item ends, and sorts outward from now", () => {
  const orders = [
    order("later", "confirmed", [25, 26]),
    order("long ago", "confirmed", [10, 11], [25, 26, 0]),
    order("under way", "confirmed", [18, 18], [18, 22]),
    order("just over", "confirmed", [19, 20]),
    order("called off", "canceled", [25, 26]),
    order("open", "held", [25, 26]),
  ];
  const groups = Object.entries(groupTrips(orders, Date.parse(at(20))));
  expect(Object.fromEntries(groups.map(([name, group]) => [name, group.map(({ id }) => id)]))).toEqual({
    held: ["open"],
    upcoming: ["under way", "later"],
    past: ["just over", "long ago"],
    ended: ["called off"],
  });
});
