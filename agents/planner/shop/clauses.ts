// Splits a customer's message into clauses. People separate them with spaces as often as with commas, and dictation
// with nothing.
import type { Turn } from "@/agents/situation/situation";
import { BLANK_SCREEN } from "@/lib/conversation/chat/screen";
import { findValues } from "@/lib/conversation/language/values";
import { findContacts } from "@/lib/identity/privacy/contacts";
import { normalise } from "@/lib/platform/text/normalise";
import type { Day } from "@/lib/platform/time";
import { isAsking } from "@/lib/travel/knowledge/question";
import { sentencesOf } from "../rules/frames/frame";
import { screenTerms } from "../rules/frames/screen-terms";
import { saidIn, type Term } from "../terms/term";
import { messageOf } from "../terms/terms";

export interface Clause {
  said: string;
  /** The clause normalised, and without its closing punctuation. */
  plain: string;
  terms: Term[];
  asks: boolean;
}

const BREAKS = new RegExp(
  [
    "(?<=\\p{Script=Han}) +(?=[\\p{Script=Han}\\d])|(?<=\\d) +(?=\\p{Script=Han})",
    "(?<=[吗呢啊呀吧嘛]|多少钱|[行对]不[行对]|好不好|怎么[办算样付])(?=\\p{Script=Han}{2})(?<!酒吧)(?![啊呀呢一左的])",
    "(?<=多少)(?=几点|什么|怎么|能不能)|(?<=\\p{Script=Han}{3})(?<![们家店那这还问下])(?=另外[我你再想还问]|顺便|对了|还有就是|然后再?[去住想])",
    "(?<=[了的])(?=有没有|能不能|可不可以)|(?<=多少)(?=先)|(?<=要钱不|行不)(?=我)|(?<=\\p{Script=Han}{2})(?=我叫|联系人)",
    "(?<=[a-z\\d]) (?=(?:and|but|also|so) (?:how|what|when|where|which|is|are|can|could|do|does|will|then|tell me|let me know)\\b)",
    "(?<=[a-z\\d]{2})(?<!\\b(?:and|but|so|also|hi|hey|me|know|ask|then|ok)) (?=(?:how much|what time|what's|whats)\\b)",
    "(?<=[a-z\\d]) [-–—] (?=[a-z])",
    "(?<=\\p{Extended_Pictographic}\\uFE0F?) ?(?=[\\p{L}\\d])",
  ].join("|"),
  "gu",
);

function withCommas(text: string, today: Day): string {
  const plain = normalise(text);
  const values = findValues(plain, today);
  return [...plain.matchAll(BREAKS)]
    .filter(({ index }) => !values.some(({ start, end }) => start < index && index < end))
    .reduceRight((all, { 0: gap, index }) => {
      const comma = /[a-z]/.test(plain.charAt(index + gap.length)) ? ", " : "，";
      return all.slice(0, index) + comma + all.slice(index + gap.length);
    }, text);
}

/** Wordings that would be misread, each with a plainer one. */
const REWORDINGS: [RegExp, string][] = [
  // "The 13th not the 12th", and "instead of the 2 nights", name what is not meant.
  [/(?<=\d(?:st|nd|rd|th)?),? not (?:the )?\d\d?(?:st|nd|rd|th)\b/i, ""],
  [/,? (?:and drop|and cancel|instead of) the \w+[ -]nights?(?: one)?/i, " instead"],
  [/(?<=[换订改]成?这[个间期]吧?)[，, ]*(?:然后)?把?[^，,。]{0,8}?(?:那[单个间]|的)(?:不要了|取消[了掉吧]?)/, ""],
  // "The 6 day one" is a tour, and no question about day one.
  [/(?<=\bthe \w+[ -])day one\b/i, "day tour"],
  [/(?<=\d月\d\d?)住到(\d\d?)(?![\d号日月点])/, "号住到$1号"],
];
/** A clause that only says what was not meant, or who is speaking. */
const BESIDE_THE_POINT =
  /(?:没|没有|不是|不是在)问|^(?:我叫|我姓|姓名|名字是?)|\b(?:didn'?t|did not|not) ask|^(?:my |the )?name(?: is|'s)\b/;
/** Wordings that ask for an answer without being questions. */
const WANTS_TOLD =
  /[问算查说讲看发]一?下|列一?下|告诉我|说说|讲讲|算算|看看|[报算]个价|给个价|发[给我]|想(?:问|了解|知道|咨询)|我问的|\b(?:show me|(?:kindly|please) send|send me|let me know|remind me|give me (?:a|the) (?:price|total|quote)|how (?:much|many|long)|whats|when's|included)\b/;
/** Phrases that contain a question word and ask nothing. */
const ASKS_NOTHING = /[这那要]么|[这那好十没]几|[没不](?:什么|啥|怎么)|哪怕|几乎|什么的|啥的|再看看|(?<=[她他])看看/g;
const A_OR_NOT = /(.)[不没]\1|[不没][啊呀哦]?$|不会.+吧|(?:没问题|(?<=...)可以|(?<=...)行|对)吧$|^没问题吧/;

/**
 * Whether a clause asks something. Outside forms such as 行不行, a 不 or 没 only denies, so it is removed before the
 * test.
 */
function asksIn(whole: string, plain: string): boolean {
  const told = (text: string): string => text.replace(ASKS_NOTHING, "");
  return A_OR_NOT.test(told(plain)) || isAsking(told(whole).replace(/[不没]/g, "")) || WANTS_TOLD.test(told(plain));
}

export function clausesIn(turn: Turn): Clause[] {
  const text = withCommas(
    REWORDINGS.reduce((all, [words, plainer]) => all.replace(words, plainer), turn.text),
    turn.today,
  );
  // Products and days are told apart by the shop's own list, and not by what happens to be on the screen.
  const terms = screenTerms(messageOf(text, { ...turn, screen: BLANK_SCREEN }));
  const contacts = findContacts(text);
  return sentencesOf(terms).flatMap((sentence): Clause | [] => {
    const said = saidIn(text, sentence);
    const whole = normalise(said).trim();
    const plain = whole.replace(/[\s,.;!?。~]+$/, "");
    const [start = 0, end = 0] = [sentence[0]?.start, sentence.at(-1)?.end];
    const asks = asksIn(whole, plain);
    const givesContact = contacts.some((one) => start <= one.start && one.start <= end + 1) && plain.length < 24;
    const isLeftOut = !plain || BESIDE_THE_POINT.test(plain) || (givesContact && !asks && !/[订报]|book/.test(plain));
    return isLeftOut ? [] : { said, plain, terms: sentence, asks };
  });
}

export const termsOfAll = (clauses: Clause[]): Term[] => clauses.flatMap(({ terms }) => terms);

export const anySays = (clauses: Clause[], pattern: RegExp): boolean =>
  clauses.some(({ plain }) => pattern.test(plain));
