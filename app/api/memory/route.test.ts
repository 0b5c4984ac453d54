import { randomUUID } from "node:crypto";
import { beforeEach, expect, it } from "vitest";
import { shareRuntime } from "@/lib/runtime";
import { PEOPLE, train, useShop, yuan } from "@/test/booking";
import { visitor } from "@/test/http";
import * as chat from "../chat/route";
import * as traveller from "../travellers/[id]/route";
import * as travellers from "../travellers/route";
import * as past from "./history/[id]/route";
import * as history from "./history/route";
import * as memory from "./route";

const shop = useShop();
beforeEach(() => shareRuntime(shop.runtime));

function browser() {
  const send = visitor();
  /** Gives the body or, when there is none or it is a refusal, the status with any message. */
  async function call(route, method = "GET", body?, id?) {
    const response = await send(route[method], { method, body, params: { id: String(id) } });
    if (response.status === 204) return 204;
    const json = await response.json();
    return response.ok ? json : `${response.status} ${json.error.message}`;
  }
  return {
    call,
    patch: (preferences) => call(memory, "PATCH", { preferences }),
    say: (message) => call(chat, "POST", { id: randomUUID(), message }),
    asked: async () => (await call(history)).history,
  };
}

it("changes only the preferences that are named, for their user alone", async () => {
  const { call, patch, say } = browser();
  await say("我喜欢坐一等座");
  await patch({ home: "杭州", budget: yuan(5000), notes: ["home", "护照 E12345678", "home"] });
  const { preferences } = await patch({ budget: null, hotelStars: 4 });
  expect(preferences).toEqual({
    trainSeat: "first",
    home: { id: expect.any(String), name: "Hangzhou" },
    hotelStars: 4,
    notes: ["home", expect.not.stringContaining("12345678")],
  });
  expect((await say("明天去宁波的火车")).parts[0].data.steps[0].fromMemory).toEqual(["from", "seat"]);
  expect(await call(memory)).toEqual({ preferences, remembers: true });
  expect(await browser().call(memory)).toEqual({ preferences: {}, remembers: true });
});

it.each([
  [{ home: "Xyzzyville" }, "Xyzzyville"],
  [{ trainSeat: "roof" }, "trainSeat"],
  [{ budget: yuan(-1) }, "more than zero"],
  [{ colour: "red" }, "colour"],
  [{ notes: Array.from({ length: 21 }, (_, index) => `note ${index}`) }, "at most 20"],
])("refuses %j and says why", async (preferences, cause) => {
  expect(await browser().patch(preferences)).toMatch(new RegExp(`^400 .*${cause}`));
});

it("only forgets while memory is off", async () => {
  const { call, patch } = browser();
  await call(memory, "PATCH", { remembers: false, preferences: { cabin: "first", notes: ["a", "b"] } });
  expect(await patch({ cabin: "economy" })).toMatch(/^409 Memory is off/);
  expect(await patch({ cabin: null, notes: ["b"] })).toEqual({ remembers: false, preferences: { notes: ["b"] } });
});

it("deletes a look-up with its repeats, or all of them, and never another's", async () => {
  await shop.sell(train());
  const [own, other] = [browser(), browser()];
  for (const day of ["明天", "后天", "明天"]) await own.say(`${day}杭州到宁波的火车`);
  await other.say("明天杭州到宁波的火车");
  const [repeated, single] = await own.asked();
  for (const id of [repeated.id, "1e99"]) expect(await other.call(past, "DELETE", undefined, id)).toMatch(/^404/);
  await own.call(past, "DELETE", undefined, repeated.id);
  expect(await own.asked()).toEqual([single]);
  await own.call(history, "DELETE");
  expect([await own.asked(), (await other.asked()).length]).toEqual([[], 1]);
});

it("edits a saved traveller, whose document stays unless another is given", async () => {
  const { call } = browser();
  const [lin, omar] = [await call(travellers, "POST", PEOPLE[0]), await call(travellers, "POST", PEOPLE[1])];
  const edit = (body, by = call) => by(traveller, "PATCH", body, lin.id);
  expect(await edit({ name: "林晓雨", document: "" })).toEqual({ ...lin, name: "林晓雨" });
  expect(await edit({ name: "林晓雨", document: PEOPLE[1].document })).toMatch(/^400 The same traveller/);
  const renewed = await edit({ name: "林晓雨", document: "G99990000" });
  expect(renewed.document).not.toBe(lin.document);

  const other = browser();
  await other.patch({});
  expect(await edit({ name: "Else" }, other.call)).toMatch(/^404/);
  expect((await call(travellers)).travellers).toEqual([renewed, omar]);
});
