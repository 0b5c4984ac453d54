import type { Situation } from "@/agents/situation/situation";
import type { Args } from "@/lib/conversation/coordinator/args";
import { readAnswer } from "@/lib/conversation/language/read-answer";
import { stretchesOf } from "@/lib/conversation/language/span";
import { STAFF_WORDS, type StaffWord, saysLargeParty, saysOfStaff } from "@/lib/conversation/language/words/staff";
import { saysWatch } from "@/lib/conversation/language/words/watching";
import { findContacts } from "@/lib/identity/privacy/contacts";
import { normalise } from "@/lib/platform/text/normalise";
import { has, isFiller, mentions, skillsOf, type Term } from "../../terms/term";
import { blanked, type Message, termsOf } from "../../terms/terms";
import { noteFacts } from "../bind/facts";
import { stepOf } from "../bind/steps";
import { type Frame, offers, type Proposal } from "./frame";

/** Words that introduce a contact, such as "phone" or "email", and say nothing more. */
const LABELS =
  /电话|手机|号码?|邮箱|微信|同号|联系方式|留|\b(?:phone|mobile|cell|number|tel|e-?mail|address|wechat|whatsapp|id|it's|here's|back|on|at)\b/g;
/** A bare id, which is taken for a WeChat id when a contact was asked for. */
const BARE_ID = /^(?=.*[\d_])[a-z][\w-]{5,27}$/i;
/** A contact with a mistake in it: too few digits, a masked id, an address with no domain. */
const ATTEMPT = /^(?:[+(\d][\d ()-]{5,}|\S*[@*]\S*)$/;
const ON_A_CONDITION = /\b(?:if|should|once) (?:it|this|that|they|the (?:price|fare))\b/;
const NO = /^(?:没有?了?|不用了?|不留了?|不方便|no(?:ne|thing|pe)?)[.!。]*$/;

/** Whether the message is read differently in a shop. Other messages are spared the query for the shop. */
export function dependsOnShop(text: string, { today }: Situation): boolean {
  const plain = normalise(text);
  return saysOfStaff(plain, "group") || findContacts(text).length > 0 || saysLargeParty(plain, today);
}

/**
 * The enquiry's arguments, if the message plainly asks for staff or accepts the offer of them. Only then is a thread
 * passed on.
 */
export function askedOfStaff(message: Message): Args | undefined {
  const { text, memory, hasShop } = message;
  const plain = normalise(text).trim();
  const says = (...kinds: StaffWord[]): boolean => saysOfStaff(plain, ...kinds);
  if (STAFF_WORDS.resume.test(plain)) return { action: "resume" };
  const hasContact = findContacts(text).length > 0;
  // "Don't call me, write to me" only says how to be reached.
  const saysHow = hasContact || saysOfStaff(plain.replace(STAFF_WORDS.withdraw, " "), "callBack");
  if (says("withdraw") && !saysHow) return { action: "withdraw" };
  if (says("whoIsIt")) return { action: "offer" };
  if (says("inPassing") && !hasContact && !says("complaint")) return undefined;

  const { enquired } = memory;
  const offered = enquired?.action === "offer" ? enquired : undefined;
  const send = (): Args => {
    const wanted = [offered?.wanted, isBare(message) ? undefined : text].filter(Boolean).join("\n").slice(0, 2000);
    return { action: "send", wanted: wanted || undefined, contact: offered?.contact };
  };
  // 降价了联系我 asks for a price alert, and not for staff.
  const isLater = saysWatch(plain, "watch", "fallsTo", "cheaper", "returns") || ON_A_CONDITION.test(plain);
  const isAlert = isLater && !says("group") && !hasContact;
  if (says("person", "complaint") || (says("callBack") && !isAlert)) return send();
  if (hasContact && (enquired || (hasShop && isGroup(message)))) return send();
  if (!enquired) return undefined;
  if (offered && readAnswer(text, "confirm") === "confirm") return { ...offered, action: "send" };
  if (BARE_ID.test(plain) && !message.tokens.some(({ value }) => value?.type === "code"))
    return { ...enquired, action: "send", contact: `WeChat: ${text}` };
  return ATTEMPT.test(plain) && !message.tokens.some(({ value }) => value?.type === "date")
    ? { ...enquired, contact: text }
    : undefined;
}

/** Whether the message says only that a person is wanted, and how to reach the speaker. */
function isBare(message: Message): boolean {
  const plain = normalise(message.text);
  const own = [STAFF_WORDS.person, STAFF_WORDS.callBack, LABELS].flatMap((words) => stretchesOf(plain, words));
  const rest = blanked(message, [...own, ...findContacts(message.text)]);
  return termsOf(rest).every((term) => isFiller(term) || /^(?:人工|客服|服务)$/.test(term.said));
}

/**
 * Whether the message is about a group for staff to arrange. A large party that asks for a train or a show still gets
 * its search.
 */
function isGroup(message: Message): boolean {
  const cued = termsOf(message).flatMap((term) => skillsOf(term, "cue"));
  const isForStaff = cued.every(({ id }) => id === "tour" || id === "hotel");
  const plain = normalise(message.text);
  return saysOfStaff(plain, "group") || (isForStaff && saysLargeParty(plain, message.today));
}

/** Whether the message adds to an enquiry that was just sent, or answers "what is it about?". */
function isAddition(terms: Term[], { text, memory: { enquired } }: Message): boolean {
  const isRoute = terms.filter(({ place }) => place?.id).length > 1;
  const isTalk = terms.every(isFiller) || NO.test(normalise(text)) || mentions(terms, "restart");
  return enquired?.action === "send" && !isRoute && !isTalk && !terms.some((term) => has(term, "cue"));
}

/** Reads a wish for the shop's staff. It takes the whole message, whatever else that speaks of. */
export const enquiry: Frame = (message) => {
  if (!offers(message, "enquiry")) return undefined;
  const { text, hasShop, memory, screen } = message;
  const whole = (args: Args, isLoose = false): Proposal => ({
    act: "enquire",
    terms: termsOf(message).map((term) => ({ ...term, used: true, isLoose })),
    steps: [stepOf("enquiry", args)],
    // Staff read the brief beside the thread.
    brief:
      args.wanted && hasShop && isGroup(message)
        ? noteFacts(termsOf(message), message.brief, message, true)
        : undefined,
    isFinal: !isLoose,
  });
  const asked = askedOfStaff(message);
  if (asked) return whole(asked);
  if (hasShop && isGroup(message)) return whole({ action: "offer", wanted: text });
  // While a hold is open, a phone number is its traveller's and starts no enquiry.
  const isHolding = screen.orders.some(({ status }) => status === "held");
  if (hasShop && !isHolding && findContacts(text).length > 0 && isBare(message))
    return whole({ action: "offer", contact: text });
  if (memory.enquired?.action === "offer" && ["cancel", "leave"].includes(readAnswer(text, "confirm") ?? ""))
    return { ...whole({}), steps: [], chat: "dismissal" };
  return memory.enquired && isAddition(termsOf(message), message)
    ? whole({ action: "send", wanted: text }, true)
    : undefined;
};
