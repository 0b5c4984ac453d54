import { ArrowLeft } from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { isNotFound } from "@/app/components/api";
import { useStatement } from "@/app/components/brief/statement";
import { isComposing, newUuid } from "@/app/components/browser";
import { briefOf } from "@/app/components/chat/reply-parts";
import { dropDraft, keepDraft, readDraft } from "@/app/components/drafts";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { IconButton } from "@/app/components/ui/icon-button";
import { useAction } from "@/app/components/ui/use-action";
import { MAX_MESSAGE_LENGTH } from "@/lib/conversation/chat/message";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import { redactDocuments } from "@/lib/identity/privacy/redact";
import type { DeskEnquiry, DeskMessage } from "@/lib/operator/inbox/read";
import { useAsk } from "../components/ask";
import { Loaded } from "../components/loaded";
import { useDesk, writeDesk } from "../components/use-desk";
import { StateBadges } from "./parts";
import { SendHold } from "./send-hold";
import { Transcript } from "./transcript";

const REFRESH = {
  refreshInterval: 1500,
  shouldRetryOnError: (error: Error) => !isNotFound(error),
  errorRetryInterval: 2000,
};

export function Thread({ id, onBack }: { id: string; onBack(): void }): ReactNode {
  const t = useTranslations("desk.inbox");
  const loaded = useDesk<DeskEnquiry>(`inbox/${id}`, {}, REFRESH);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  // Once the customer withdraws the enquiry, what was already loaded is taken off the page too.
  const enquiry = isNotFound(loaded.error) ? undefined : loaded.data;
  return (
    <section
      aria-label={t("thread")}
      className="flex min-w-0 flex-col rounded-2xl border bg-card text-sm shadow-card xl:h-[max(32rem,calc(100dvh-9.5rem))]"
    >
      <div className="flex items-center gap-2 py-1.5 pr-3 pl-1.5 sm:pr-4">
        <IconButton icon={ArrowLeft} label={t("back")} onClick={onBack} />
        <h2
          ref={heading}
          tabIndex={-1}
          className="wrap-anywhere line-clamp-2 min-w-0 flex-1 font-semibold outline-none"
        >
          {enquiry ? enquiry.wanted || t("person") : t("thread")}
        </h2>
        {enquiry && <StateBadges enquiry={enquiry} />}
      </div>
      <Loaded from={{ ...loaded, data: enquiry, error: loaded.error, mutate: loaded.mutate }}>
        {(one) => <Open enquiry={one} />}
      </Loaded>
    </section>
  );
}

function Open({ enquiry }: { enquiry: DeskEnquiry }): ReactNode {
  const t = useTranslations("desk.inbox");
  const { id, state, lastPosition } = enquiry;
  // A transcript with its cards is large, so it is loaded again only when it has grown.
  const read = useDesk<{ messages: DeskMessage[] }>(
    `inbox/${id}/messages`,
    { upTo: String(lastPosition) },
    { revalidateOnFocus: false },
  );
  const brief = briefOf(read.data?.messages ?? []);
  return (
    <>
      <Facts enquiry={enquiry} brief={brief ?? {}} />
      <Loaded from={read}>{({ messages }) => <Transcript messages={messages} />}</Loaded>
      {state === "closed" ? <p className="px-4 py-3 text-muted">{t("closedHint")}</p> : <Answer enquiry={enquiry} />}
    </>
  );
}

function Facts({ enquiry: { contact, account }, brief }: { enquiry: DeskEnquiry; brief: Brief }): ReactNode {
  const t = useTranslations();
  const trip = useStatement(brief).map(({ facts }) => facts.map(({ joint, text }) => joint + text).join(""));
  const { phone, email, wechat } = contact;
  const facts = [
    { name: t("enquiry.ways.phone"), value: phone, href: `tel:${phone?.replace(/[^+\d]/g, "")}` },
    { name: t("enquiry.ways.email"), value: email, href: `mailto:${email}` },
    { name: t("enquiry.ways.wechat"), value: wechat },
    { name: t("desk.inbox.account"), value: account },
    { name: t("desk.inbox.contact"), value: !(phone ?? email ?? wechat ?? account) && t("desk.inbox.noContact") },
    { name: t("desk.inbox.trip"), value: trip.join(" · ") },
  ].filter(({ value }) => value);
  return (
    <dl className="flex flex-wrap gap-x-5 gap-y-1 px-3 pb-2.5 sm:px-4">
      {facts.map(({ name, value, href }) => (
        <div key={name} className="flex min-w-0 gap-1.5">
          <dt className="shrink-0 text-muted">{name}</dt>
          <dd className="wrap-anywhere">
            {href ? (
              <a href={href} className="text-accent underline underline-offset-2">
                {value}
              </a>
            ) : (
              value
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Answer({ enquiry }: { enquiry: DeskEnquiry }): ReactNode {
  const t = useTranslations("desk.inbox");
  const ask = useAsk();
  const { id, state, mailsTo } = enquiry;
  const path = `inbox/${id}`;
  const [draft, setDraft] = useState(() => String(readDraft(path) ?? ""));
  /** The message being sent. A retry of the same words keeps the id, so that the server stores them once. */
  const sending = useRef({ id: "", text: "" });

  const {
    run,
    state: progress,
    error,
  } = useAction(async (action?: "take" | "hand_back" | "close") => {
    if (action === "close" && !(await ask({ title: t("askClose"), body: t("askCloseBody"), yes: t("close") }))) return;
    if (action) return void (await writeDesk(path, { action }));
    const text = draft;
    if (!text.trim()) return;
    if (sending.current.text !== text) sending.current = { id: newUuid(), text };
    await writeDesk(`${path}/messages`, sending.current);
    sending.current = { id: "", text: "" };
    // Keep whatever was typed while the message was being sent.
    setDraft((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  });

  useEffect(() => (draft ? keepDraft(path, redactDocuments(draft)) : dropDraft(path)), [path, draft]);

  function onKeyDown(event: KeyboardEvent): void {
    // Enter sends only where there is a mouse, since a phone's keyboard has no Shift+Enter for a new line.
    if (event.key !== "Enter" || event.shiftKey || isComposing(event) || !matchMedia("(pointer: fine)").matches) return;
    event.preventDefault();
    run();
  }

  return (
    <div className="space-y-2 p-3 sm:px-4">
      {error && <ErrorNotice error={error} />}
      <textarea
        rows={2}
        value={draft}
        maxLength={MAX_MESSAGE_LENGTH}
        aria-label={t("reply")}
        placeholder={t(state === "taken" ? "reply" : "replyTakes")}
        onChange={({ target }) => setDraft(target.value)}
        onKeyDown={onKeyDown}
        className="field block h-auto py-2"
      />
      <div className="flex flex-wrap gap-2">
        <Button tone="primary" aria-disabled={progress === "busy"} onClick={() => run()}>
          {t("send")}
        </Button>
        <SendHold id={id} />
        <div className="flex flex-wrap gap-2 sm:ml-auto">
          <Button onClick={() => run(state === "taken" ? "hand_back" : "take")}>
            {t(state === "taken" ? "handBack" : "take")}
          </Button>
          <Button onClick={() => run("close")}>{t("close")}</Button>
        </div>
      </div>
      <p className="wrap-anywhere text-muted text-xs">{mailsTo ? t("mailed", { email: mailsTo }) : t("notMailed")}</p>
    </div>
  );
}
