import { ArrowUp, Square } from "lucide-react";
import { useTranslations } from "next-intl";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useEffect, useId, useRef, useState } from "react";
import { MAX_MESSAGE_LENGTH } from "@/lib/conversation/chat/message";
import { redactDocuments } from "@/lib/identity/privacy/redact";
import { isComposing } from "../browser";
import { dropDraft, keepDraft, readDraft } from "../drafts";
import { useSender } from "../sender";
import { useShop } from "../shell/brand";
import { ComposerHint } from "./composer-hint";
import { useHome } from "./home";

const TEXT_BOX = "col-start-1 row-start-1 max-h-48 min-w-0 py-1.5 text-base leading-6";

const DOUBLE_CLICK_MS = 500;

interface Props {
  /** The address of the page, under which its draft is kept. */
  path: string;
  onStop: () => void;
  withStaff: boolean;
  /** At the start of a thread, a shop's customer is told who can read it. */
  isNew: boolean;
}

export function Composer({ path, onStop, withStaff, isNew }: Props): ReactNode {
  const t = useTranslations("composer");
  const { send, busy } = useSender();
  const home = useHome();
  const [shop, ofStaff] = [useShop(), useTranslations("enquiry")];
  const [draft, setDraft] = useState("");
  const field = useRef<HTMLTextAreaElement>(null);
  const keptAt = useRef(path);
  const pressedAt = useRef(-Infinity);
  const hintId = useId();
  const text = draft.trim();
  const tooLong = text.length > MAX_MESSAGE_LENGTH;
  const sendable = text !== "" && !tooLong;

  useEffect(() => {
    const before = keptAt.current;
    keptAt.current = path;
    // What was typed before the page's script had loaded is the newer.
    const typed = field.current?.value || String(readDraft(path) ?? "");
    // A new chat takes its draft along when it gets an address.
    if (before !== path) dropDraft(before);
    setDraft(typed);
    keep(path, typed);
  }, [path]);

  useEffect(() => {
    // A tapped suggestion disappears, and focus with it. On a touch screen, focus would raise the keyboard.
    const isAdrift = document.activeElement === document.body;
    if (!busy && isAdrift && matchMedia("(pointer: fine)").matches) field.current?.focus();
  }, [busy]);

  function write(typed: string): void {
    setDraft(typed);
    keep(path, typed);
  }

  function submit(): void {
    if (busy || !sendable) return;
    send({ text });
    write("");
  }

  /** Send and Stop are one button, so the second click of a double click would undo the first. */
  function onPress({ timeStamp }: MouseEvent): void {
    if (timeStamp - pressedAt.current < DOUBLE_CLICK_MS) return;
    pressedAt.current = timeStamp;
    if (busy) onStop();
    else submit();
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    submit();
  }

  return (
    <div className="column pb-3 sm:pb-2">
      <div className="flex items-end gap-2 rounded-[20px] border border-edge bg-card p-2.5 pl-4 shadow-card outline-accent has-[textarea:focus]:border-accent has-[textarea:focus]:outline-1">
        <div className="grid min-w-0 flex-1">
          {/* An unseen copy of the text gives the field its height. */}
          <div className={`${TEXT_BOX} invisible overflow-hidden whitespace-pre-wrap`}>{`${draft} `}</div>
          <textarea
            ref={field}
            rows={1}
            value={draft}
            aria-label={t("label")}
            aria-describedby={hintId}
            aria-invalid={tooLong}
            placeholder={
              withStaff ? ofStaff("placeholder") : (home?.placeholders[path === "/" ? 0 : 1] ?? t("placeholder"))
            }
            enterKeyHint="send"
            onChange={(event) => write(event.target.value)}
            onKeyDown={onKeyDown}
            className={`${TEXT_BOX} resize-none outline-none placeholder:truncate`}
          />
        </div>
        <button
          type="button"
          aria-label={busy ? t("stop") : t("send")}
          disabled={!busy && !sendable}
          onClick={onPress}
          className="grid size-9 shrink-0 place-items-center rounded-xl bg-accent text-on-accent transition-colors disabled:bg-hover disabled:text-muted"
        >
          {busy ? <Square className="size-3.5 fill-current" /> : <ArrowUp className="size-5" />}
        </button>
      </div>
      <ComposerHint id={hintId} length={text.length} note={shop && isNew ? ofStaff("privacy") : undefined} />
    </div>
  );
}

/** Document numbers are masked, as they are in a message that is sent. */
function keep(path: string, draft: string): void {
  if (draft) keepDraft(path, redactDocuments(draft.slice(0, 2 * MAX_MESSAGE_LENGTH)));
  else dropDraft(path);
}
