// The words of a question about where to go, laid over a message's tokens.

import { isOpenEnded } from "@/agents/situation/slots";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import { EN_SMALL, toNumber, ZH_SMALL } from "@/lib/conversation/language/numerals";
import type { Overlay } from "@/lib/conversation/language/overlay";
import { findRanks } from "@/lib/conversation/language/ranks";
import { overlaps } from "@/lib/conversation/language/span";
import type { Choices } from "@/lib/platform/text/choice";
import { isHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import { phrases } from "@/lib/platform/text/phrases";
import { REGIONS } from "@/lib/travel/explore/regions";
import { WISHES } from "@/lib/travel/explore/wishes";
import type { Sense, Term } from "../../../terms/term";
import { choicesOf, has, isFiller, isUnknown, skillsOf } from "../../../terms/term";
import type { Entry, Message } from "../../../terms/terms";
import { declaredBy, signsIn, termsOf, wordsOf } from "../../../terms/terms";

/** The seasons, by the month in which each begins north of the equator. */
const SEASONS = {
  3: phrases("春天 春季 开春, spring"),
  6: phrases("夏天 夏季, summer"),
  9: phrases("秋天 秋季, autumn, the fall, this fall, in fall"),
  12: phrases("冬天 冬季 寒假, winter"),
};

const TALK = {
  others:
    phrases(`别的 其他 其它 别的地方 其他地方 换一批 换几个 换个 换一个 换个地方 换个目的地 换个城市 更多 还有吗 还有呢 还有哪些 还有什么 再来几个 再推荐几个 都不喜欢 都去过 都去过了
    other, else, more ideas, more options, more places, show more, show me more, any more, somewhere else, anywhere else, none of these, none of those, alternative`),
  been: phrases(
    "去过 去过了 已经去过 已经去过了 玩过 玩过了, done, already done, visited, been to, already been to, already been",
  ),
  firstTime: phrases("第一次 头一次 头一回 首次, first time, first visit, first trip, first timer, never been"),
  /** Words that accept an idea as it stands. */
  take: phrases(`就这个 就它 就它了 就这里 就去这 就去这里 就去那 就去那儿 就去这儿 就去那里 就这样 就这条 订 预订 规划 安排 行程 排 排一下 排下 排个行程 做个攻略 选 定了 不错 挺好 可以 听起来
    plan, book, take, pick, choose, go with, go for, itinerary, sounds good, sounds great, sounds nice, sounds fun, sounds perfect
    sounds lovely, looks good, looks great, looks nice, it is, let's do`),
  /** Words that change nothing. */
  aside:
    phrases(`不知道 没想好 想想 适合 合适 值得 看看 走走 转转 逛逛 放假 假期 休假 年假 请假 有假 闲着 无聊 随便 路上 车程 单程 以内 之内 左右 怎么玩 怎么安排 比较 一点 那种 假 几天 泡 赏 体验 感受
    not sure, no idea, don't know, off, free, spare, spend, away, nice, good, great, best, fun, lovely, worth, suitable, see, visit, visiting, long, short, quick
    ride, each way, fancy, thinking, bored, outside, i think, budget, to spend, option, kind of, a bit, a few days, lots of, plenty of`),
};

const entriesFor = (skill: Skill, arg: string, table: Record<string, readonly string[]>): Entry[] =>
  Object.entries(table).map(([id, words]) => [words, { kind: "choice", skill, arg, id }]);

const namesOf = (choices: Choices): Record<string, string[]> =>
  Object.fromEntries(
    Object.entries(choices).map(([id, { label, words = [] }]) => [id, [label.zh, label.en, ...words]]),
  );

const WORDS = wordsOf(({ skills }) =>
  skills
    .filter(isOpenEnded)
    .flatMap((skill): Entry[] => [
      ...declaredBy(skill),
      ...entriesFor(skill, "wishes", namesOf(WISHES)),
      ...entriesFor(skill, "region", namesOf(REGIONS)),
      ...entriesFor(skill, "season", SEASONS),
      ...entriesFor(skill, "talk", TALK),
    ]),
);

const HOURS = new RegExp(
  [
    `(?:不超过|不要超过|别超过|最多|少于)?(?<zh>\\d{1,2}(?:\\.\\d)?|两三|三四|四五|${ZH_SMALL}|两|半) ?个?(?<half>半|多)?(?:小时|钟头)(?:以内|之内|内|以下|左右)?(?:能到|可达|可到)?`,
    `(?:(?:within|under|less than|no more than|not more than|at most|up to|max|maximum) )?(?:an? )?\\b(?<en>\\d{1,2}(?:\\.\\d)?|${EN_SMALL}|half an|an|a couple of|a few)(?<andHalf> and a half)?[ -]?(?:hours?|hrs?|h)\\b'?(?: (?:max|or less|at most|tops)\\b)?`,
    "(?:(?:within|under|less than) )?(?<minutes>\\d{2,3}) ?(?:分钟(?:以内|之内|内)?|min(?:ute)?s?\\b)",
  ].join("|"),
  "g",
);
const ROUGH_HOURS: Record<string, number> = {
  半: 0.5,
  "half an": 0.5,
  an: 1,
  "a couple of": 2,
  "a few": 3,
  两三: 3,
  三四: 4,
  四五: 5,
};

function hoursIn(plain: string, skill: Skill): Overlay<Sense>[] {
  return [...plain.matchAll(HOURS)].map(({ 0: said, index: start, groups = {} }) => {
    const count = groups.zh ?? groups.en ?? "";
    const more = groups.half === "多" ? 1 : (groups.half ?? groups.andHalf) ? 0.5 : 0;
    const hours = groups.minutes
      ? Math.round(Number(groups.minutes) / 0.6) / 100
      : (ROUGH_HOURS[count] ?? toNumber(count)) + more;
    return {
      start,
      end: start + said.length,
      senses: [{ kind: "choice", skill, arg: "hours", id: `${hours}` }],
      isFirm: true,
    };
  });
}

/** "Where can I go" and its like. The party or the days may stand inside it: "where can two of us go". */
const WHERE_TO =
  /\bwhere(?:'s| is| else)? (?:can|could|should|shall|would|do|might|to|a good|the best|good|warm|nice)\b[^.?!]{0,40}?\b(?:go|travel|head|fly|take|holiday|vacation|spend|ski|see)\b|\bwhere(?:'s| is) (?:good|warm|nice|cool)\b/;

/** Wordings for a getaway that contain a date, which must still be read as one. */
const OUTING = /\bweekend (?:trip|getaway|away|break|idea)|去哪[里儿]?过(?:年|周末|春节)/;

const WHERE_CHEAP =
  /(?:去哪|飞哪|哪里|哪儿|哪个国家|哪个城市)[里儿]?的?(?:机票|玩)?(?:最|比较)?便宜|\bcheap(?:est)? (?:place|destination|country|city)\w* to (?:go|fly|visit)|\bwhere(?:'s| is) (?:it )?cheap|\bflights? (?:to )?anywhere/;

export const asksWhereTo = (text: string): boolean =>
  [WHERE_TO, OUTING, WHERE_CHEAP].some((words) => words.test(normalise(text)));

/** Verbs whose object is a theme to look for in the inventory. Any keyword of tours is such a theme too. */
const SEEING = /^(?:see|watch|看|看看|泡|赏|体验|感受)$/i;

/** The message's terms, with the words of exploring. With `hasRows`, "the second" is one of the ideas shown. */
export function exploreTerms(message: Message, skill: Skill, hasRows: boolean): Term[] {
  const plain = normalise(message.text);
  const signs = signsIn(message, WORDS(message.registry));
  const isFirstTime = (row: Overlay<Sense>): boolean =>
    signs.some((sign) => overlaps(sign, row) && idsFor(sign, skill, "talk").includes("firstTime"));
  const rows = (hasRows ? findRanks(plain) : [])
    .map(
      ({ rank, ...stretch }): Overlay<Sense> => ({
        ...stretch,
        senses: [{ kind: "row", ranks: [rank] }],
        isFirm: true,
      }),
    )
    .filter((row) => !isFirstTime(row));
  const terms = termsOf(message, [...hoursIn(plain, skill), ...rows, ...signs]);
  const isNearby = /周边/.test(plain);
  for (const [at, term] of terms.entries()) {
    const isSeen =
      (isUnknown(term) || term.senses.every(({ kind }) => kind === "keyword")) &&
      !term.place &&
      !term.value &&
      (SEEING.test(terms[at - 1]?.said ?? "") || (terms[at - 1]?.isLoose && !isHan(term.said)));
    const isTheme =
      !isFiller(term) &&
      !term.senses.some((sense) => sense.skill === skill) &&
      skillsOf(term, "keyword").some(({ id }) => id === "tour");
    if (isSeen || isTheme) term.senses = [{ kind: "choice", skill, arg: "theme", id: term.said }];
    if (isSeen) term.isLoose = true;
    if (has(term, "row"))
      term.refusedBy = terms.find((other) => other.clause === term.clause && has(other, "not", "dismissal"));
    // With 周边 ("around"), 好玩 and 游 ask for places near the city, and not for sights or tours in it.
    if (isNearby && has(term, "cue") && /好玩|游$/.test(term.said))
      term.senses = [{ kind: "cue", skill }, ...term.senses.filter((sense) => sense.skill === skill)];
  }
  return terms;
}

export function idsFor(term: Pick<Term, "senses">, skill: Skill, arg: string): string[] {
  return choicesOf(term, skill).flatMap((choice) => (choice.arg === arg ? choice.id : []));
}

/** Whether any of these terms gives the argument a value, or the value `id` if that is given. */
export function says(terms: Term[], skill: Skill, arg: string, id?: string): boolean {
  return terms.some((term) => idsFor(term, skill, arg).some((one) => one === (id ?? one)));
}

/** A quick test for a question on where to go, which spares most messages a second reading. */
export function mayAskWhere(message: Message): boolean {
  const { text, tokens, registry } = message;
  const isTelling = ({ senses }: Overlay<Sense>): boolean =>
    senses.some((sense) => sense.kind !== "choice" || ["wishes", "region"].includes(sense.arg));
  return (
    tokens.some(({ value }) => value?.type === "duration") ||
    normalise(text).search(HOURS) >= 0 ||
    asksWhereTo(text) ||
    signsIn(message, WORDS(registry)).some(isTelling)
  );
}

/** Whether a word only asks or agrees, and gives no argument. */
export const isTalk = (term: Term, skill: Skill): boolean =>
  idsFor(term, skill, "talk").length > 0 || skillsOf(term, "cue", "hint").includes(skill);
