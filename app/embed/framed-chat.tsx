"use client";

import { MessageCircle, SquarePen } from "lucide-react";
import dynamic from "next/dynamic";
import { useRouter } from "next/navigation";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { mutate } from "swr";
import type { ThreadSummary } from "@/lib/conversation/chat/message";
import { FRAME_PATH } from "@/lib/platform/frame";
import { getJson, sendJson, sendThrough } from "../components/api";
import { ChatScreen } from "../components/chat/chat-screen";
import { dropAllDrafts, keepDraft, readDraft } from "../components/drafts";
import { FramingContext } from "../components/navigation";
import { Frame } from "../components/shell/frame";
import { threadPath } from "../components/threads/threads";
import { Busy } from "../components/ui/busy";
import { ErrorNotice } from "../components/ui/error-notice";
import type { Entering } from "./entrance";
import { followLink, OWN_VIEWS, openWindow, STORE_VIEWS } from "./links";
import { fetchInFrame } from "./session";
import { FrameSidebar, SignOutContext } from "./sidebar";

const Entrance = dynamic(() => import("./entrance").then((module) => module.Entrance), { ssr: false });
const TripList = dynamic(() => import("../components/trips/trip-list").then((module) => module.TripList), {
  ssr: false,
});
const Trip = dynamic(() => import("../components/trips/trip").then((module) => module.Trip), { ssr: false });
const OwnTrip = dynamic(() => import("../components/itinerary/own-trip").then((module) => module.OwnTrip), {
  ssr: false,
});

const isChat = (path: string): boolean => !path.startsWith("/trips") && !STORE_VIEWS.test(path);

/** Where this tab left off, or else the visitor's latest thread. */
async function firstPath(): Promise<string> {
  const kept = readDraft(FRAME_PATH);
  if (typeof kept === "string" && OWN_VIEWS.test(kept)) return kept;
  const list = await getJson<{ threads: ThreadSummary[] }>("/api/threads").catch(() => undefined);
  return list?.threads[0] ? threadPath(list.threads[0].id) : "/";
}

interface Props {
  /** The page of the shop that was last asked for. */
  store?: { path: string; page: ReactNode };
}

/**
 * The chat as embedded in the shop's own site. It accepts no message from the page around it, and sends that page only
 * "close".
 */
export function FramedChat({ store }: Props): ReactNode {
  const [router, locale] = [useRouter(), useLocale()];
  const t = useTranslations();
  const [path, setPath] = useState<string>();
  const [chatPath, setChatPath] = useState("/");
  const [entering, setEntering] = useState<Entering>();
  const [error, setError] = useState<Error>();
  const [userChanges, setUserChanges] = useState(0);
  const hasOpenedWindow = useRef(false);

  /**
   * Moves to another view in the frame. A query alone, such as a day on a product's calendar, stays on the current
   * page.
   */
  function go(address: string): void {
    const { pathname: next, searchParams: query } = new URL(address, location.origin + (path ?? "/"));
    setPath(next);
    setError(undefined);
    if (STORE_VIEWS.test(next)) {
      query.set("view", next);
      query.set("lang", locale);
      router.replace(`${FRAME_PATH}?${query}`, { scroll: false });
    }
    if (!isChat(next)) return;
    setChatPath(next);
    keepDraft(FRAME_PATH, next);
  }

  function enter(way: Entering["way"]): void {
    const hasWindow = openWindow(`/connect?way=${way}`) !== null;
    hasOpenedWindow.current ||= hasWindow;
    setError(undefined);
    setEntering({ way, hasWindow });
  }

  /** Draws everything anew, as the user that the frame now has. */
  function changeUser(): void {
    void mutate(() => true, undefined);
    setEntering(undefined);
    setUserChanges((count) => count + 1);
  }

  async function signOut(): Promise<void> {
    await sendJson("/api/auth/sign-out", {});
    dropAllDrafts();
    go("/");
    changeUser();
  }

  const onClick = useEffectEvent((event: MouseEvent) => followLink(event, { go, enter, fail: setError }));
  const onMessage = useEffectEvent(({ origin, data }: MessageEvent) => {
    if (origin !== location.origin || !hasOpenedWindow.current || typeof data?.ticket !== "string") return;
    sendJson("/api/auth/enter-frame", { ticket: data.ticket }).then(changeUser, (cause: Error) => {
      setEntering(undefined);
      setError(cause);
    });
  });
  const start = useEffectEvent(() => firstPath().then(go));

  // This runs before any request is made, since nothing that loads data is drawn until it has set a path.
  useEffect(() => {
    sendThrough(fetchInFrame);
    void start();
    const leaving = new AbortController();
    const { signal } = leaving;
    addEventListener("click", (event) => onClick(event), { capture: true, signal });
    addEventListener("message", (event) => onMessage(event), { signal });
    addEventListener("keydown", closeOnEscape, { signal });
    return () => leaving.abort();
  }, []);

  if (!path) {
    return (
      <main className="grid h-dvh place-items-center">
        <Busy>{t("app.loading")}</Busy>
      </main>
    );
  }
  const Icon = isChat(path) ? SquarePen : MessageCircle;
  // The margin leaves room for the button with which the page around the frame closes it.
  const action = (
    <a
      href={isChat(path) ? "/" : chatPath}
      aria-label={t(isChat(path) ? "shell.newChat" : "account.chat")}
      className="mr-10 grid size-10 shrink-0 place-items-center rounded-lg text-muted hover:bg-hover"
    >
      <Icon />
    </a>
  );
  const labels = { title: t("threads.title"), open: t("shell.open"), close: t("shell.close") };
  return (
    <FramingContext value={{ path, go, openWindow }}>
      <SignOutContext value={signOut}>
        <Frame key={userChanges} sidebar={FrameSidebar} labels={labels} action={action}>
          {error && (
            <div className="p-3">
              <ErrorNotice error={error} />
            </div>
          )}
          {isChat(path) ? (
            <ChatScreen />
          ) : (
            <div key={path} className="relative overflow-y-auto print:overflow-visible">
              <div className="column py-5 print:p-0">
                {!STORE_VIEWS.test(path) ? (
                  <Trips path={path} />
                ) : store?.path === path ? (
                  store.page
                ) : (
                  <Busy>{t("app.loading")}</Busy>
                )}
              </div>
            </div>
          )}
        </Frame>
      </SignOutContext>
      {entering && <Entrance {...entering} onEntered={changeUser} onClose={() => setEntering(undefined)} />}
    </FramingContext>
  );
}

function Trips({ path }: { path: string }): ReactNode {
  const [id, planId] = path.split("/").slice(2);
  return planId ? <OwnTrip id={planId} /> : id ? <Trip id={id} /> : <TripList />;
}

/**
 * Asks the shop's page to close the chat on Escape, unless that key has just closed a menu or an input method's
 * choices.
 */
function closeOnEscape({ key, defaultPrevented, isComposing }: KeyboardEvent): void {
  if (key === "Escape" && !defaultPrevented && !isComposing) parent.postMessage("close", "*");
}
