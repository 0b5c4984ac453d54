// Sends a watch's news, once: to its thread, and by email to a verified address.
import { randomUUID } from "node:crypto";
import { and, eq } from "drizzle-orm";
import { user } from "@/db/schema/auth";
import { watches } from "@/db/schema/watches";
import { queueMail } from "@/lib/platform/mail/outbox";
import { publicUrl } from "@/lib/platform/public-url";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { DEFAULT_ZONE, dayIn, formatDay } from "@/lib/platform/time";
import { describeOffer } from "@/lib/travel/catalogue/describe";
import type { Offer } from "@/lib/travel/catalogue/offer";
import { saleOpensOn } from "@/lib/travel/catalogue/rail-sales";
import type { Found } from "@/lib/travel/result";
import type { ChatMessage } from "../chat/message";
import { isAnswering, postNews } from "../chat/news";
import type { Step } from "../coordinator/step";
import { IS_WAITING, reachOf, stopToken, type WatchRow } from "./store";
import { NEWS_WORDING, waitsFor } from "./wording";

/** How long a refused mail is tried again. After that its news is too old to send. */
const MAIL_FOR_HOURS = 36;

/** Sends a watch's news. Does nothing while the thread is answering a message; the next check tries again. */
export async function tell(runtime: BaseRuntime, watch: WatchRow, card?: Found<Offer>): Promise<void> {
  const { id, userId, wish } = watch;
  const isSample = card?.sources.includes("sample");
  const heading = `${isSample ? `[${NEWS_WORDING.sample[wish.locale]}] ` : ""}${NEWS_WORDING.heading[wish.until](wish.title[wish.locale])[wish.locale]}`;
  const body = [newsOf(watch, runtime.now(), card?.items[0]), NEWS_WORDING.over[wish.locale]];
  const message = messageOf(
    watch,
    [heading + NEWS_WORDING.end[wish.locale], ...body].map(escapeMarkdown).join("\n"),
    card,
  );
  const reach = await reachOf(runtime, userId);

  await runtime.db.transaction(async (tx) => {
    // Locks the user, the thread and then the watch: the order in which a deletion or a guest's sign-in takes them.
    await tx.select({ id: user.id }).from(user).where(eq(user.id, userId)).for("key share");
    if (watch.threadId && (await isAnswering({ ...runtime, db: tx }, watch.threadId))) return;
    const [own] = await tx
      .select({ threadId: watches.threadId })
      .from(watches)
      .where(and(eq(watches.id, id), eq(watches.userId, userId), IS_WAITING))
      .for("update");
    if (!own) return;

    const threadId = own.threadId ?? randomUUID();
    await postNews({ ...runtime, db: tx }, { id: threadId, userId, title: wish.title[wish.locale] }, message);
    const site = publicUrl(runtime.config);
    const links = [
      `${NEWS_WORDING.open[wish.locale]}\n${site}/chat/${threadId}`,
      // What follows the # reaches no server's log.
      `${NEWS_WORDING.stop[wish.locale]}\n${site}/stop-watching#token=${stopToken(runtime, userId)}`,
    ];
    const mail = { userId, subject: heading, text: [heading, ...body, ...links].join("\n\n") };
    if (reach.by === "mail")
      await queueMail({ ...runtime, db: tx }, { ...mail, to: reach.email, isPrivate: true, forHours: MAIL_FOR_HOURS });
    await tx.update(watches).set({ toldAt: runtime.now(), threadId, addressDigest: null }).where(eq(watches.id, id));
  });
}

function newsOf({ wish, lastDay }: WatchRow, now: Date, offer?: Offer): string {
  const { until, locale } = wish;
  if (offer && until !== "sale")
    return NEWS_WORDING.asked(waitsFor(wish, locale), describeOffer(offer, locale))[locale];
  const opens = saleOpensOn(lastDay);
  return NEWS_WORDING.opens(formatDay(opens, locale), opens === dayIn(now, DEFAULT_ZONE))[locale];
}

/** A reply as its search would have given, so that its card can be asked about and booked from. */
function messageOf({ kind: skill, wish }: WatchRow, text: string, card?: Found<Offer>): ChatMessage {
  const step: Step = { id: "s1", skill, args: wish.args, missing: [], after: [], state: "completed" };
  const found: ChatMessage["parts"] = card
    ? [
        { type: "data-plan", id: "plan", data: { steps: [step] } },
        { type: "data-result", data: { ...card, stepId: step.id, skill } },
        { type: "data-brief", data: wish.brief },
      ]
    : [];
  return {
    id: randomUUID(),
    role: "assistant",
    metadata: { traceId: "", route: "rules", modelCalls: 0, complete: true },
    parts: [...found, { type: "text", text, state: "done" }],
  };
}
