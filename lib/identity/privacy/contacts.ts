// Finds the ways to reach a person in free text. Pages import this file, so it must stay free of server code.

export interface Contact {
  phone?: string;
  email?: string;
  wechat?: string;
}

export interface FoundContact {
  kind: keyof Contact;
  value: string;
  start: number;
  end: number;
}

const EMAIL = /(?<![\w.+-])([\w.+-]{1,64}@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){1,5})/gi;

const WECHAT_LABEL = "微信|威信|薇信|加v|v信|(?<![a-z])(?:we ?chat|weixin|wx|vx)";
const LINK = "[\\s:=,]|号码?|號|是|为|為|搜|聊|联系|吧|我的?|id\\b|is\\b|at\\b";
/** After a mere space, a plain word is no id: "WeChat please". */
const WECHAT_ID = "(?:(?<=(?:[:=号號是信]|\\bis|\\bid) ?)|(?=[a-z-]*[\\d_]))[a-z][\\w-]{5,27}|1[3-9]\\d{9}";
const WECHAT = new RegExp(`(?:${WECHAT_LABEL})(?:${LINK}){0,6}?(${WECHAT_ID})(?![\\w@-])`, "gi");

const PHONE_SHAPES = [
  "\\+\\d(?:[ ().-]{0,2}\\d){7,14}",
  // A Chinese mobile number, a number with a trunk prefix, and a North American one.
  "(?:86[ -]?)?1[3-9]\\d[ -]?\\d{4}[ -]?\\d{4}",
  "\\(?0\\d{1,4}\\)?[ -]?\\d{3,4}[ -]?\\d{3,4}",
  "\\(?[2-9]\\d\\d\\)?[ .-]?\\d{3}[ .-]?\\d{4}",
];
const PHONE = new RegExp(`(?<![\\d*¥$€£])(?<![a-z]-)(${PHONE_SHAPES.join("|")})(?![\\d*元块]|-[a-z])`, "gi");
/** A number with no area code needs a label such as "tel", or it could be a price or a date. */
const LOCAL_PHONE =
  /(?:电话|電話|手机|手機|座机|\b(?:tel|phone|mobile|cell|whatsapp|(?:call|ring|text) me|my number))(?:[\s:.]|号码?|是|number|is|on|at){0,6}(\d{3,4}[ -]?\d{4})(?![\d-])/gi;

const PATTERNS: [keyof Contact, RegExp][] = [
  ["email", EMAIL],
  ["wechat", WECHAT],
  ["phone", PHONE],
  ["phone", LOCAL_PHONE],
];

/**
 * Turns full-width characters into ASCII one for one, unlike NFKC, so that positions also hold in the original text.
 */
export function toHalfWidth(text: string): string {
  return text
    .replace(/[！-～]/g, (char) => String.fromCharCode(char.charCodeAt(0) - 0xfee0))
    .replace(/[\u00a0\u3000]/g, " ");
}

/** The phone numbers, email addresses and WeChat ids in a text, in order. No two overlap. */
export function findContacts(text: string): FoundContact[] {
  const plain = toHalfWidth(text);
  const found: FoundContact[] = [];
  for (const [kind, pattern] of PATTERNS) {
    for (const { 0: whole, 1: value = "", index } of plain.matchAll(pattern)) {
      const end = index + whole.length;
      const start = end - value.length;
      if (!found.some((other) => other.start < end && start < other.end)) found.push({ kind, value, start, end });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

const ALSO_WECHAT = /微信同号|同微信|电话微信|手机微信|\balso (?:my |on )?wechat/i;

/** The contact that a text gives. The last of each kind wins, since a later one corrects an earlier. */
export function contactIn(text: string): Contact {
  const contact: Contact = Object.fromEntries(findContacts(text).map(({ kind, value }) => [kind, value]));
  const number = contact.phone ?? contact.wechat;
  return number && ALSO_WECHAT.test(text) ? { phone: number, wechat: number, ...contact } : contact;
}

export function maskContacts(text: string): string {
  return findContacts(text).reduceRight((rest, { start, end }) => `${rest.slice(0, start)}***${rest.slice(end)}`, text);
}
