// Connects the cards' buttons and links to the host, which is the assistant that shows them. A button that needs
// something the host cannot do is left out.
import type { App } from "@modelcontextprotocol/ext-apps";
import { useTranslations } from "next-intl";
import { type MouseEvent, type ReactNode, useState } from "react";
import type { Suggestion } from "@/lib/conversation/chat/message";
import type { Money } from "@/lib/platform/money";
import type { Party } from "@/lib/travel/catalogue/quote";
import { FocusContext, SenderContext } from "../../components/sender";
import { ErrorNotice } from "../../components/ui/error-notice";

export type Wanted = Party & { id: string; price: Money };

/** A booking also spells out its call, so that the host's model holds the very offer that was tapped. */
function messageFor({ text, request }: Suggestion): string {
  if (request?.skill !== "book") return text;
  const items = (request.args.offers as Wanted[]).map(({ id, count, children, extras, price }) => ({
    offer_id: id,
    number: count,
    children: children?.length ? children : undefined,
    extras: extras?.length ? extras : undefined,
    seen_price: price,
  }));
  return `${text}\n\norder_offers ${JSON.stringify({ items })}`;
}

/** Scrolls an error into view, since the card above it may be far taller than the screen. */
const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: "nearest" });

export function Hosted({ app, children }: { app: App; children: ReactNode }): ReactNode {
  const t = useTranslations("assistant");
  const [busy, setBusy] = useState(false);
  const [focusId, setFocusId] = useState<string>();
  const [trouble, setTrouble] = useState<string>();
  const can = app.getHostCapabilities();

  /** A host refuses either with an error or with a result that says so. */
  async function ask(request: Promise<{ isError?: boolean }>, ifRefused: string): Promise<void> {
    setTrouble(undefined);
    const { isError } = await request.catch(() => ({ isError: true }));
    if (isError) setTrouble(ifRefused);
  }

  async function send(message: Suggestion): Promise<void> {
    setBusy(true);
    await ask(app.sendMessage({ role: "user", content: [{ type: "text", text: messageFor(message) }] }), t("unsent"));
    setBusy(false);
  }

  function tap(id: string): void {
    setFocusId(id);
    const text = `On the card, the traveller has pointed at the item whose id is ${JSON.stringify(id)}.`;
    app.updateModelContext({ content: [{ type: "text", text }] }).catch(() => setFocusId(undefined));
  }

  /** Handles links and submit buttons by script, since the host's sandbox may allow neither new windows nor forms. */
  function intercept(event: MouseEvent): void {
    const target = (event.target as Element).closest("a[href], button[type=submit]");
    if (target) event.preventDefault();
    if (target instanceof HTMLAnchorElement && /^(https?|tel):$/.test(target.protocol)) {
      void ask(app.openLink({ url: target.href }), t("unopened", { url: target.href }));
    } else if (target instanceof HTMLButtonElement && target.form?.reportValidity()) {
      target.form.dispatchEvent(new SubmitEvent("submit", { bubbles: true, cancelable: true }));
    }
  }

  return (
    <SenderContext value={can?.message ? { send, busy, refresh: () => {} } : null}>
      <FocusContext value={{ id: focusId, tap: can?.updateModelContext && tap }}>
        <div onClickCapture={intercept} className="space-y-2 p-px">
          {children}
          {trouble && (
            <div ref={reveal} className="wrap-anywhere">
              <ErrorNotice error={new Error(trouble)} />
            </div>
          )}
        </div>
      </FocusContext>
    </SenderContext>
  );
}
