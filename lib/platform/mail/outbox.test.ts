import { expect, it } from "vitest";
import { outbox } from "@/db/schema/outbox";
import { useShop } from "@/test/booking";
import { mailServer } from "@/test/smtp";
import { purgeMail, queueMail, sendDueMail } from "./outbox";

const shop = useShop();
const mail = (text, to = "me@example.com") => ({ to, subject: "Hello", text });
const stored = () => shop.runtime.db.select().from(outbox).orderBy(outbox.position);

/** It answers each address with the code that `codes` then has for it, if any. */
async function server(codes = {}) {
  const tried = [];
  const onRcptTo = ({ address }, _session, done) => {
    tried.push(address);
    done(codes[address] && Object.assign(new Error("No"), { responseCode: codes[address] }));
  };
  const { inbox, settings } = await mailServer({ onRcptTo });
  shop.configure(settings);
  return { tried, codes, bodies: () => inbox.map(({ body }) => body.trim()) };
}

async function runAfter(...waits) {
  for (const minutes of waits) {
    shop.wait(minutes);
    await sendDueMail(shop.runtime);
    await purgeMail(shop.runtime);
  }
}

it("sends each mail once, however many send at once, and keeps nothing of it", async () => {
  const { bodies } = await server();
  const texts = ["a", "b", "c", "d", "e", "f"];
  await queueMail(shop.runtime, ...texts.map((text, at) => mail(text, `p${at % 3}@example.com`)));
  await Promise.all([1, 2, 3, 4].map(() => sendDueMail(shop.runtime)));
  expect([bodies().sort(), await stored()]).toEqual([texts, []]);
});

it("stores nothing of a write that fails, or where no mail is sent", async () => {
  expect(await queueMail(shop.runtime, mail("a"))).toBe(false);
  await server();
  const write = shop.runtime.db.transaction(async (tx) => {
    await queueMail({ ...shop.runtime, db: tx }, mail("a"));
    throw new Error("Sold out");
  });
  await expect(write).rejects.toThrow("Sold out");
  expect(await stored()).toEqual([]);
});

it("waits longer after each failure, keeps an address's mail in order, and holds up no other", async () => {
  const { tried, codes, bodies } = await server({ "me@example.com": 451 });
  await queueMail(shop.runtime, mail("confirmed"), mail("changed"), mail("other", "you@example.com"));
  await runAfter(0, 0, 1, 1, 1, 1, 1);
  expect([tried.length, bodies()]).toEqual([3, ["other"]]);

  codes["me@example.com"] = undefined;
  await queueMail(shop.runtime, mail("canceled"));
  await runAfter(0);
  expect(bodies()).toEqual(["other", "confirmed", "changed", "canceled"]);
});

it("gives up soon on a refusal and after three days otherwise, and forgets a week later", async () => {
  const { tried } = await server({ "me@example.com": 550, "you@example.com": 451 });
  await queueMail(shop.runtime, mail("a"), mail("b", "you@example.com"));
  await runAfter(0, 1, 5, 15, 72 * 60, 60);
  expect(await stored()).toMatchObject([
    { tries: 3, failure: "refused" },
    { tries: 4, failure: "busy" },
  ]);
  await runAfter(7 * 24 * 60);
  expect([tried.length, await stored()]).toEqual([7, []]);
});

it("takes over the mail of a process that died while sending", async () => {
  const { bodies } = await server();
  await queueMail(shop.runtime, mail("a"));
  await shop.runtime.db.update(outbox).set({ leaseUntil: new Date(shop.runtime.now().getTime() + 5 * 60_000) });
  await runAfter(4);
  expect(bodies()).toEqual([]);
  await runAfter(1);
  expect(bodies()).toEqual(["a"]);
});

it("tries one mail, not all, on a server that lets nobody in", async () => {
  shop.configure((await mailServer({ authOptional: false })).settings);
  await queueMail(shop.runtime, mail("a"), mail("b", "you@example.com"));
  await runAfter(0);
  expect((await stored()).map(({ failure }) => failure)).toEqual(["signIn", null]);
});
