// What only the shop's staff can help with, and what a customer tells them.
import type { ShopFront } from "@/agents/situation/shop";
import type { Reading, Turn } from "@/agents/situation/situation";
import { findContacts, maskContacts } from "@/lib/identity/privacy/contacts";
import { normalise } from "@/lib/platform/text/normalise";
import { openHold } from "../hold";
import { stepOf } from "../rules/bind/steps";
import type { Clause } from "./clauses";
import { seeks } from "./kind";
import { instructionIn } from "./orders";
import { readingOf } from "./reading";

const WANTS_ENGLISH =
  /\b(?:(?:say|put|write|repeat|explain|have|get|send) (?:that|this|it)(?: again)? in|(?:that|this|it)(?: mean| say)? in|translat\w+(?: \w+){0,3} (?:in)?to) english\b|\b(?:can'?t|cannot|don'?t|do not) (?:read|understand) (?:any |the )?(?:chinese|mandarin)\b|\btranslate (?:that|this|it)\b|^\W*(?:in )?english,? please\b|^\W*in english\W*$/;
const CHARTER =
  /(?<![不含])包(?:[一两]?[个辆台])车|(?<![不含包团价费])包车(?![费票位接])|[带配]司机|\b(?:private|own) (?:driver|car)\b|\b(?:car|van) (?:with|and) (?:a )?driver\b|\bhire a driver\b|\bchauffeur/;
const OFFERS_CHARTER = /包车|司机|driver|chauffeur|charter/i;
const THANKS = /^(?:好|嗯|行|ok|谢|多谢|没了|没有了|thank|thx|cheers|great)/;
const WRONG_CONTACT = /(?:号码|电话|手机号?|名字).{0,3}错|\b(?:number|phone|name) (?:is|was) wrong/;
const MAX_WANTED = 2000;

/**
 * Reads a message that is meant for staff. No such reading is sure, since a model can translate, and may know better
 * what is meant.
 */
export async function forStaff(
  clauses: Clause[],
  { sure }: Reading,
  turn: Turn,
  shop: ShopFront,
): Promise<Reading | undefined> {
  const { text, memory } = turn;
  const plain = normalise(text);
  const isTold = !clauses.some((clause) => clause.asks || seeks(clause)) && instructionIn(clauses) === undefined;
  const enquiry = (args: object): Reading => readingOf([[stepOf("enquiry", { ...args })]]);
  // A customer who has just been asked what their enquiry is about is still speaking to staff.
  if (
    isTold &&
    !sure &&
    memory.enquired?.action === "send" &&
    plain.length > 4 &&
    !THANKS.test(plain) &&
    !/[想要].{0,8}[住订报]|\b(?:rooms?|tours?) (?:for|in|on)\b/.test(plain)
  )
    return enquiry({ action: "send", wanted: text.slice(0, MAX_WANTED) });
  const isOnlyContact =
    isTold && findContacts(text).length > 0 && !/\d|[改换]/.test(maskContacts(text).replace(/\S*\*\S*/g, ""));
  if (isOnlyContact && /问|联系|客服|\b(?:ask|staff|contact me|reach me)\b/.test(plain.replace(/联系人|联系方式/, "")))
    return enquiry({ action: "offer", wanted: text.slice(0, MAX_WANTED), contact: text });
  const hold = openHold(turn);
  // The hold is shown again, since contact details are entered on its card.
  if (hold && (isOnlyContact || (isTold && WRONG_CONTACT.test(plain))))
    return readingOf([[stepOf("orders", { action: "list", reference: hold.reference })]], {
      problems: [{ kind: "contact", said: "" }],
    });
  if (isOnlyContact) return enquiry({ action: "offer", contact: text });

  // A request for English may come with a real question: "I can't read Chinese. What does it cost?"
  const asksMore = clauses.some(
    (clause) =>
      (clause.asks || seeks(clause)) && !WANTS_ENGLISH.test(clause.plain) && !/\b(?:mean|say)s?$/.test(clause.plain),
  );
  if (WANTS_ENGLISH.test(plain) && !asksMore) return readingOf([], { chat: "translation" });
  if (!CHARTER.test(plain)) return undefined;
  const [{ named, kinds, hasOthers }, passage] = await Promise.all([shop.goods(), shop.ask(text)]);
  const written = [passage?.quote, ...named.tour.map(({ words }) => words)].join();
  if (hasOthers || kinds.includes("car") || passage?.origin === "answer" || OFFERS_CHARTER.test(written))
    return undefined;
  return readingOf([], { chat: "charter" });
}
