import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { FOR_THE_MODEL } from "../site/messages";
import type { Site } from "../site/site";
import { slowModel } from "../site/slow-model";
import { endingOf, type Reply } from "../site/visitor";
import { printTable } from "../table";
import { lookUp, PROBED, usageOf, visitorsOf } from "./drive";

const STREAMS = 500;
const ARRIVAL_MS = 20;
/** Longer than a lease, so every one must be renewed. */
const HOLD_MS = 20_000;

/** The model goes on talking until every stream has been open, together, for a while. */
export async function measureStreams(site: Site): Promise<string[]> {
  let [talking, mostTalking, until] = [0, 0, Number.POSITIVE_INFINITY];
  const model = await slowModel((said) => {
    if (said === 0) mostTalking = Math.max(mostTalking, ++talking);
    if (performance.now() < until) return true;
    talking -= 1;
    return false;
  });
  const app = await site.addApp("streams", { ...model.settings, LLM_TIMEOUT_MS: "120000" }, PROBED);
  let [open, mostOpen] = [0, 0];
  const onOpen = (): void => {
    mostOpen = Math.max(mostOpen, ++open);
  };
  const replies: Promise<Reply>[] = [];
  for (const { send } of visitorsOf(app.url, STREAMS)) {
    replies.push(send("/api/chat", { id: randomUUID(), message: FOR_THE_MODEL }, onOpen).finally(() => open--));
    await sleep(ARRIVAL_MS);
  }
  const deadline = performance.now() + HOLD_MS;
  while (talking < STREAMS && performance.now() < deadline) await sleep(100);
  until = performance.now() + HOLD_MS;
  const asked = performance.now();
  await Promise.all(visitorsOf(app.url, 1).map((one) => lookUp(one)));
  const lookUpMs = performance.now() - asked;

  const isRight = (reply: Reply): boolean =>
    reply.isWhole && endingOf(reply)?.complete === true && /leaves at.*she may like/s.test(reply.text);
  const wrong = (await Promise.all(replies)).filter((reply) => !isRight(reply));
  const failed = wrong.length;
  const logged = app.output().match(/"level":(40|50|"warn"|"error").*/g) ?? [];
  const { peak } = await usageOf(app);
  await app.stop("SIGKILL");
  model.stop();

  const figures = [Math.min(mostOpen, mostTalking), failed, logged.length, peak, lookUpMs];
  printTable(
    ["Slow model", "Open at once", "Failed", "Warnings logged", "Peak memory, MB", "A look-up meanwhile, ms"],
    [["Streams", ...figures.map((figure) => figure.toFixed(0))]],
  );
  const isMet = mostOpen === STREAMS && mostTalking === STREAMS && failed + logged.length === 0 && peak < 1024;
  return isMet
    ? []
    : [`${STREAMS} streams were not held without error in under 1 GB ${logged[0] ?? wrong[0]?.text ?? ""}`];
}
