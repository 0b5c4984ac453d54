// Makes a party of each list of people, by the words before and after it.
import { anyOf, END, exactly, wordsAfter, wordsBefore } from "../patterns";
import type { PartyValue, Span, Stretch } from "../span";

type Mention = Stretch & PartyValue;

const AND = exactly(",? (?:and|plus|&|\\+|[和加跟与及]|加上|以及|还有|外加)");
const WITH = exactly(",? (?:(?:along |travell?ing )?with|bringing|带[着上了]?)");
const BESIDE = exactly("[、/]?|的|是|今年|[才刚]");
const COMMA = exactly("[,:(]");
const TWO_OF_US = exactly("[我咱]们?(?:[两2]个?|俩)人?|(?:two|2|both) of us");
const listGoesOn = wordsAfter(`${END}|and|&|[和跟与加(\\d]|还有`);

const ZH_WITH = "(?:[和跟与]|带[着上了]?|陪[着同]?|领着|携)";
/**
 * Words that show that a companion is met or consulted, or stands for anyone, and does not travel: "dinner with my
 * wife", 适合带孩子.
 */
const NOT_TRAVEL =
  "(?:meet|meeting|up|stay|staying|live|dinner|lunch|check|talk|speak|share|it|good|popular|ok|适合|可以|能|方便|适宜)";
const speakerBefore = wordsBefore(
  `(?:me|myself|i) (?:and|with|plus|&|\\+)|(?:me|myself),|me(?= my )|(?:我|本人)(?:${ZH_WITH}|[加、+])`,
);
const speakerAfter = wordsAfter("(?:and|&|plus) (?:me|myself|i(?!'))|[和跟与陪加]我(?!们)(?:一起)?");
const companyBefore = wordsBefore(
  `(?<!${NOT_TRAVEL} )(?:(?:along |together )?with|tak(?:e|ing)|bring(?:ing)?|accompanied by|${ZH_WITH})`,
);
const companyAfter = wordsAfter("一起|一块儿?|同行");
const meetingAfter = wordsAfter(
  "(?:一起)?(?:见|[会汇]合|碰|团[聚圆]|聚|吃个?饭|开会|商量|说|借|约|过年|视频)|who lives?",
);

const joinsBefore = wordsBefore(
  anyOf(
    "add(?:ing)?|(?<=^ )plus|also (?:bring(?:ing)?|tak(?:e|ing))",
    "[再还]要?(?:[加添]上?|带上?|算上|多)|再来|还有|另外?加|[增添追]加|(?<![参更])加[上了]?|(?<![最至不很许])多[带加了]?",
  ),
);
const leavesBefore = wordsBefore(
  "remove|drop|minus|without|take (?:off|out)|(?<![至最多不])少[带了]?|减[少掉去]?|去掉|不带",
);
const COMING = "(?:com(?:e|ing)|go(?:ing)?|travell?(?:ing)?)";
const WILL = "(?:is|are|will(?: be)?|wants? to)";
const joinsAfter = wordsAfter(
  anyOf(
    `${WILL}? (?:also ${COMING}|${COMING}s? (?:too|along|as well)|(?:also )?join(?:s|ing)?(?: us| me)?)(?: too)?`,
    "也(?:要|想|会)?(?:一起|跟着)?[去来]|也一起|要?加入",
  ),
);
const comesAfter = wordsAfter(`${WILL} ${COMING} with (?:me|us)|${WILL} coming(?! (?:to|from)\\b)`);
const leavesAfter = wordsAfter(
  anyOf(
    `(?:isn'?t|aren'?t|(?:is|are|will) (?:not|no longer)|can'?t|cannot|won'?t)(?: be)? (?:${COMING}|join(?:ing)?|make it)(?: any ?more| after all)?(?! (?:to|by|on|before|after)\\b)`,
    "(?:has |have )?(?:dropped|pulled|backed) out|(?:is|are) staying (?:at )?home",
    `(?:临时|有事)?(?:不[去来](?:了|${END})|[去来]不[了成]了?)`,
  ),
);

/** The spans, with each list of people as one party, and without those people who do not travel: 去看爸妈. */
export function withParties(text: string, spans: Span[]): Span[] {
  const lists: (Mention[] | Span)[] = [];
  for (const span of spans) {
    const list = lists.at(-1);
    if (span.type !== "party" || span.singles !== undefined) lists.push(span);
    else if (Array.isArray(list) && continues(text, list, span)) list.push(span);
    else lists.push([span]);
  }
  const found: Span[] = [];
  for (const [index, list] of lists.entries()) {
    const span = Array.isArray(list) ? partyIn(text, list) : list;
    if (!span) continue;
    const [next] = [lists[index + 1] ?? []].flat();
    // "The two of us" who bring a child are two adults, however much is said in between.
    const bringsChild = next?.type === "party" && next.children && companyBefore(text, next.start);
    if (bringsChild && TWO_OF_US.test(text.slice(span.start, span.end))) Object.assign(span, { adults: 2 });
    // The span is clipped, since the words around a list may belong to a neighbouring span.
    const start = Math.max(span.start, found.at(-1)?.end ?? 0);
    found.push({ ...span, start, end: Math.min(span.end, next?.start ?? text.length) });
  }
  return found;
}

function continues(text: string, list: Mention[], next: Mention): boolean {
  const last = list.at(-1);
  if (!last || next.isAmong || last.change !== next.change) return false;
  const gap = text.slice(last.end, next.start).trim();
  if (COMMA.test(gap) && !next.children && next.ages && String(next.ages) === String(last.ages)) return false;
  const total = list.find((mention) => mention.total)?.total;
  // 两个人带一个小孩 are three, but "4 of us with 2 kids" are four, and so are "4 people, 2 kids".
  if (total) return !next.total && (AND.test(gap) || (WITH.test(gap) && (total <= 2 || !next.children)));
  if (next.total) return gap === "" && list.every(({ isNamed }) => isNamed);
  // In 两大一小，孩子8岁 the child is the one who was counted.
  const isCounted = next.children && next.isNamed && list.some(({ children, isNamed }) => children && !isNamed);
  if (isCounted && (gap === "" || COMMA.test(gap))) return false;
  if (AND.test(gap) || WITH.test(gap) || BESIDE.test(gap)) return true;
  if (!COMMA.test(gap) || joinsAfter(text, next.end) || leavesAfter(text, next.end)) return false;
  return !next.isNamed || listGoesOn(text, next.end) !== undefined;
}

/** Counts the people in a list. Children who are only given an age count too. */
function tally(list: Mention[]): { grown: number; named: number; young: Pick<PartyValue, "children" | "ages"> } {
  const sum = (role: "total" | "adults" | "companions" | "children"): number =>
    list.reduce((count, mention) => count + (mention[role] ?? 0), 0);
  const ages = list.flatMap((mention) => mention.ages ?? []);
  const children = Math.max(sum("children"), ages.length);
  return {
    grown: sum("total") + sum("adults") + sum("companions"),
    named: sum("companions"),
    young: { ...(children > 0 && { children }), ...(ages.length > 0 && { ages }) },
  };
}

/** A reading of a list, with the words before and after it that it takes in. */
type Reading = [value: Omit<PartyValue, "type">, lead?: string, tail?: string];

function partyIn(text: string, list: Mention[]): Span | undefined {
  const stretch = { start: list[0]?.start ?? 0, end: list.at(-1)?.end ?? 0 };
  const [value, lead = "", tail = ""] = changeIn(text, list, stretch) ?? statementIn(text, list, stretch) ?? [];
  return value && { ...value, type: "party", start: stretch.start - lead.length, end: stretch.end + tail.length };
}

const ALL_CHILDREN = exactly("(?:the |my |our )?(?:kids|children)|我?的?(?:孩子们?|小孩|娃)");

function changeIn(text: string, list: Mention[], { start, end }: Stretch): Reading | undefined {
  const { grown, young } = tally(list);
  const people = { count: grown + (young.children ?? 0), ...young };
  const [first] = list;
  const leaving = [leavesBefore(text, start), leavesAfter(text, end)] as const;
  if (first?.change === -1 || leaving.some(Boolean)) {
    return [{ ...(ALL_CHILDREN.test(text.slice(start, end)) ? { count: 0 } : people), change: -1 }, ...leaving];
  }
  const comes = first?.isNamed && comesAfter(text, end);
  const joining = [joinsBefore(text, start), joinsAfter(text, end) ?? comes] as const;
  // 还有两张票吗 asks what is left, and adds nobody.
  const isStock = first?.total && joining[0]?.startsWith("还有") && !text.startsWith("人", end - 1);
  const joins = first?.change === 1 || (joining.some(Boolean) && !isStock && !speakerBefore(text, start));
  return joins ? [{ ...people, change: 1, ...(first?.isNamed && { isNamed: true }) }, ...joining] : undefined;
}

function statementIn(text: string, list: Mention[], { start, end }: Stretch): Reading | undefined {
  const [first, last] = [list[0], list.at(-1)];
  if (!first || !last) return undefined;
  const { grown, named, young } = tally(list);
  const count = grown + (young.children ?? 0);
  const [meBefore, meAfter] = [speakerBefore(text, start), named === grown ? speakerAfter(text, end) : undefined];
  const [lead, tail] = [meBefore ?? companyBefore(text, start), meAfter ?? companyAfter(text, end)];
  const withMe = Boolean(meBefore ?? meAfter);

  // 我和老公两个人 counts the adults, so a child who is spoken of elsewhere comes on top.
  if (last.total && first.isNamed)
    return [
      { count: last.total, total: last.total, ...(withMe && named > 0 && { companions: named }), ...young },
      lead,
      tail,
    ];
  // "With 7 adults" are seven in all, but 带两个老人 come on top of the speaker.
  const holdsSpeaker = grown > named && !withMe && !(first.adults && lead && !/[a-z]/.test(lead));
  if (holdsSpeaker || first.isAmong || count === 0) {
    if (list.length === 1) return [first];
    if (first.isAmong && grown === 0) return [{ count, ...young, isAmong: true }];
    return [{ count, ...(named > 0 ? { companions: grown - 1 } : { adults: grown }), ...young }];
  }
  const isCounted = list.some(({ isNamed, children, adults }) => !isNamed && (children || adults));
  const isCompany = (lead || meAfter || (tail && named > 0)) && !meetingAfter(text, end);
  if (!isCompany && !isCounted) return young.ages && [{ count: young.ages.length, ages: young.ages }];
  // "With 2 kids" leaves open how many adults there are, and "me and 2 kids" does not.
  const company = (grown > 0 || withMe) && { companions: grown };
  return [{ count: count + (company || lead ? 1 : 0), ...company, ...young }, lead, tail];
}
