// The work of an `enquiry` step. It needs the turn's thread, so it is never sent to a worker.
import type { Emit } from "@/lib/conversation/chat/events";
import type { ArgsOf } from "@/lib/conversation/coordinator/args";
import type { ReplyLines, Suggestion } from "@/lib/conversation/coordinator/step";
import type { Dispatch, Task } from "@/lib/conversation/coordinator/task";
import {
  areStaffAbout,
  type EnquiryRow,
  findEnquiry,
  hasShop,
  noteMessage,
  passOn,
  presentEnquiry,
  resumeAssistant,
  stateOf,
  withdrawEnquiry,
} from "@/lib/conversation/enquiries/store";
import { contactInWords, openingInWords } from "@/lib/conversation/enquiries/wording";
import { STAFF_WORDS, saysLargeParty, saysOfStaff } from "@/lib/conversation/language/words/staff";
import type { Actor } from "@/lib/identity/audit/record";
import { contactIn } from "@/lib/identity/privacy/contacts";
import { isAppError } from "@/lib/platform/errors";
import { joinSentences, type Locale } from "@/lib/platform/locale";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { normalise } from "@/lib/platform/text/normalise";
import { userText } from "@/lib/platform/text/user-text";
import type { Runtime } from "@/lib/runtime";
import { readShop } from "@/lib/travel/shop";
import type { Turn } from "../situation/situation";
import { type ENQUIRY_ARGS, enquiry } from "./enquiry";
import { ENQUIRY_WORDING } from "./enquiry-wording";

type Asked = ArgsOf<typeof ENQUIRY_ARGS>;

interface Setting {
  runtime: Runtime;
  situation: Turn;
  threadId: string;
}

/** What to say, and the enquiry to show. */
interface Done extends ReplyLines {
  row?: EnquiryRow;
}

function tapFor(tap: "send" | "ask" | "resume", locale: Locale, args: Partial<Asked>): Suggestion {
  return { text: ENQUIRY_WORDING.taps[tap][locale], request: { skill: enquiry.id, args } };
}

/** The tap that passes this message on to staff, where there are any. */
export async function enquiryTaps(turn: Turn): Promise<Suggestion[]> {
  const isOffered = turn.takesYes && turn.registry.skills.includes(enquiry) && (await turn.findShop?.());
  return isOffered ? [tapFor("ask", turn.locale, { wanted: turn.text })] : [];
}

export function takingEnquiries(dispatch: Dispatch, setting: Setting): Dispatch {
  return async (task, signal, span) => {
    if (task.skill !== enquiry.id) return dispatch(task, signal, span);
    const { runtime } = setting;
    const { row, ...told } = await carryOut(task, setting);
    const found = { sources: [], asOf: runtime.now().toISOString() };
    const items = row ? [await presentEnquiry(runtime, row, task.caller.locale)] : [];
    return {
      state: "completed",
      results: [
        { ...found, skill: enquiry.id, items },
        { ...found, skill: "inspect", items: [told] },
      ],
    };
  };
}

async function carryOut({ args, caller, words: message }: Task, setting: Setting): Promise<Done> {
  const { runtime, situation, threadId } = setting;
  const { userId, address, locale, timeZone } = caller;
  const actor: Actor = { userId, address, channel: "chat" };
  const { action = "send", contact: given, ...asked } = args as Asked;
  // A request's arguments have not been through the checks that a message has.
  const wanted = userText(Infinity, 0).parse(asked.wanted ?? "");
  const paragraphs = (...all: (string | false | undefined)[][]): string[] =>
    all.flatMap((sentences) => joinSentences(sentences, locale) ?? []).map(escapeMarkdown);

  if (action === "withdraw")
    return {
      lines: [
        (await withdrawEnquiry(runtime, actor, threadId))
          ? ENQUIRY_WORDING.withdrawn[locale]
          : ENQUIRY_WORDING.noneToWithdraw[locale],
      ],
    };
  const known = await findEnquiry(runtime.db, userId, threadId);
  const open = known && stateOf(known) !== "closed" ? known : undefined;
  if (action === "resume") {
    if (open) await resumeAssistant(runtime, userId, threadId);
    return { lines: [open ? ENQUIRY_WORDING.resumed[locale] : ENQUIRY_WORDING.alreadyHere[locale]] };
  }
  if (!(await hasShop(runtime.db)))
    return {
      lines: [ENQUIRY_WORDING.nobody[locale]],
      answers: ENQUIRY_WORDING.examples[locale].map((text) => ({ text })),
    };

  const shop = await readShop(runtime.db);
  const hours = openingInWords(shop.hours, runtime.now(), locale, timeZone);
  const ways = contactInWords(shop, locale);
  const direct = ways && ENQUIRY_WORDING.direct(ways)[locale];
  if (!situation.takesYes) return { lines: paragraphs([ENQUIRY_WORDING.onlyOnTheWeb[locale], direct, hours]) };
  const isGroup = saysOfStaff(normalise(wanted), "group") || saysLargeParty(normalise(wanted), situation.today);
  if (action === "offer" && !open) {
    return {
      lines: paragraphs([isGroup && ENQUIRY_WORDING.groups[locale], hours, direct], [ENQUIRY_WORDING.offer[locale]]),
      answers: [tapFor("send", locale, { wanted: wanted || undefined, contact: given })],
    };
  }

  const contact = contactIn([wanted, message, given].join("\n"));
  const isUnread = given !== undefined && Object.keys(contactIn(given)).length === 0;
  const row = await passOn(runtime, actor, threadId, { wanted, contact, locale, timeZone }).catch((error: unknown) => {
    if (!isAppError(error) || error.code !== "too_many") throw error;
  });
  if (!row) return { lines: paragraphs([ENQUIRY_WORDING.tooMany[locale], direct]) };

  const reach = contactInWords(row.contact, locale);
  const isAdded = row.wanted !== open?.wanted || reach !== contactInWords(open.contact, locale);
  const news = !open
    ? ENQUIRY_WORDING.passed(shop.name)[locale]
    : isAdded
      ? ENQUIRY_WORDING.added[locale]
      : ENQUIRY_WORDING.stillWaiting[locale];
  const isRepeated = open && isAdded;
  return {
    row,
    lines: paragraphs(
      [!open && isGroup && ENQUIRY_WORDING.groups[locale], news, reach && ENQUIRY_WORDING.reachAt(reach)[locale]],
      isRepeated ? [] : [hours, direct, !row.withStaff && ENQUIRY_WORDING.meanwhile[locale]],
      [
        !row.wanted && !row.withStaff && ENQUIRY_WORDING.askWanted[locale],
        isUnread ? ENQUIRY_WORDING.noContactIn[locale] : !reach && ENQUIRY_WORDING.askContact[locale],
      ],
    ),
  };
}

/**
 * Records a message for the staff who have the thread. The assistant says nothing back, except once that the shop is
 * closed.
 */
export async function leaveForStaff(
  { runtime, situation, threadId }: Setting,
  userId: string,
  emit: Emit,
): Promise<void> {
  const { text, locale } = situation;
  const row = await noteMessage(runtime, userId, threadId, { text, contact: contactIn(text) });
  if (!row || row.waitingSince || areStaffAbout(row, runtime.now())) return;
  const { isShopOpen, hours } = await presentEnquiry(runtime, row, locale);
  if (isShopOpen !== false) return;
  emit({ type: "text", delta: joinSentences([hours, ENQUIRY_WORDING.keptForStaff[locale]], locale) ?? "" });
  emit({ type: "suggestions", suggestions: [tapFor("resume", locale, { action: "resume" })] });
}

/**
 * The request to go back to the assistant, if the text asks for that. While staff have the thread, the assistant acts
 * on no other words.
 */
export function leavingStaff(text: string): Suggestion["request"] {
  return STAFF_WORDS.resume.test(normalise(text)) ? { skill: enquiry.id, args: { action: "resume" } } : undefined;
}
