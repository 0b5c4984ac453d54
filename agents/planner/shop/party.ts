// Who is coming, and in how many rooms.
import type { Turn } from "@/agents/situation/situation";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import { EN_SMALL, toNumber, ZH_SMALL } from "@/lib/conversation/language/numerals";
import { type Party, partyOf } from "@/lib/conversation/language/parties";
import type { PartyValue } from "@/lib/conversation/language/span";
import { anySays, type Clause } from "./clauses";
import { isOrder } from "./orders";

const COUNT = `\\d\\d?|${ZH_SMALL}|两|${EN_SMALL}`;
const ROOMS = new RegExp(
  [
    `(?<![第每人剩余\\d])(${COUNT}) ?(?:间|套(?!餐)|个(?=\\S{0,4}房))(?!多少|能住|可以住|住几)`,
    `(?<!not |the |\\w{3} (?=\\d)(?<=(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec) ))\\b(${COUNT}) (?:x )?(?:(?!nights?|days?|adults?|kids?|people|of|for|in|and)[a-z-]+ ){0,3}(?:rooms?|suites?|doubles?|twins?|kings?|beds?)\\b`,
    "\\b(?:just|only) (?:want|need) (one|two)\\b(?! night| day)",
  ].join("|"),
  "g",
);
export const ONE_MORE_ROOM = /[再多加][加订要来开]?[一1]间|\b(?:another|one more|a second|an extra) (?:\w+ )?room/;
const DOUBTS = /为什么|为啥|怎么是|不是|不要|不用|\bwhy\b/;

/** The number of rooms that is last asked for, and not merely doubted: "Why two rooms? We want one." */
export function roomCountIn(clauses: Clause[], before = 0): number | undefined {
  if (
    anySays(
      clauses.filter(({ plain }) => !/不用|不要|别/.test(plain)),
      ONE_MORE_ROOM,
    )
  )
    return before + 1;
  const said = clauses.filter(({ plain }) => !DOUBTS.test(plain)).flatMap(({ plain }) => [...plain.matchAll(ROOMS)]);
  const word = said.at(-1)?.slice(1).find(Boolean);
  return (word && toNumber(word)) || undefined;
}

const SLEEPS_ALONE =
  /[一1]个?人住|自己[住睡]|[一1]个人睡|单住|单独住|[要住个]单人?间|(?<!们)不(?:想|要|愿意?|习惯|接受)?(?:[跟和与](?:别|陌生|其他)?人)?(?:拼(?![团车])|合住|一起住)|[跟和](?:别|陌生)人住不|不想[跟和](?:别|陌生)人住|[加含算]上?单房差|^(?:a )?single room(?: please)?$|\b(?:(?:my|her|his) own room|room (?:to|for|by) (?:my|him|her)self|(?:want|need|like|with|in) a single|(?:don'?t|not|won'?t) (?:want to )?shar\w+|(?:with|including|add|plus) the (?:single )?supplement)/;
const WILL_SHARE =
  /不(?:用|要|需要|住|加|补)(?:单|自己)|(?:怎么|为啥|为什么)(?:还?有|[多加]了?个?)单房差|no (?:single )?supplement|拼就拼|(?<!不)(?:可以|愿意|接受|那就|还是|帮我)拼|\b(?:happy|fine|ok|okay|willing) (?:to share|sharing)|\b(?:i'll|i can) share/;

/** The parties that the clauses name, without numbers that only say how a room is shared: 其他人两人一间. */
const partiesIn = (clauses: Clause[]): PartyValue[] =>
  clauses.flatMap(({ terms, plain }) =>
    terms.flatMap(({ value, refusedBy, said }) => {
      const isPerRoom = /(?:^|其[他余]|都|每|剩).{0,3}[两2]个?人住?一间/.test(plain);
      // The 一人 of 预算一人4000 means "each", and counts nobody.
      const isPerHead =
        /^\s*(?:不超过?|最多)?\d{3}/.test(plain.slice(plain.indexOf(said) + said.length)) && /^[一1]/.test(said);
      return value?.type === "party" && !refusedBy && !isPerHead && !(isPerRoom && value.count === 2) ? value : [];
    }),
  );

const GROWN = "guys|lads|men|friends|mates|colleagues|girls|women|ladies";
/** A party of adult friends. Beside "guys", a "girl" is not a child. */
const FRIENDS = new RegExp(
  `\\b(${COUNT}) (?:guys|lads|men|friends|mates|colleagues)(?: and (${COUNT}|a) (?:${GROWN}|girl|guy|woman))?\\b`,
);
const NO_CHILD = /^(?:no[ ,]*)+$|\bno (?:child|kid)|\ball adults\b|都是(?:大|成)人|没有?(?:小孩|孩子)/;
const SINGLES = new RegExp(
  `(${COUNT})(?:[个位名][^,]{0,4}?(?:单住|住?单人?间|自己住)|[间个]单人?间| single (?:rooms?|supplements?))`,
);

/** A number with no noun, where only people can be meant: 报三个, 连我三个, "make that five". */
const BARE_COUNT = new RegExp(
  [
    `(?:^|[报占留共是成连我们])(${COUNT})[个位]?(?<=[个位])(?=$|[吧了啊的])`,
    `\\b(?:make (?:it|that)|for|we(?:'re| are)) (${COUNT})(?: (?:now|please|then|instead))?$`,
  ].join("|"),
);
const THE_CHILDREN = /\band (?:her|him|them|the (?:kids?|child\w*|boys?|girls?))$/;

function peopleIn(clauses: Clause[], isTour: boolean, { count: before = 0, children = [] }: Brief): PartyValue[] {
  const known = children.length;
  const [words, some, more] = clauses.map(({ plain }) => FRIENDS.exec(plain)).find(Boolean) ?? [];
  const isAll = words && !anySays(clauses, /\b(?:with|me and|and i|plus|add|another)\b/);
  const friends = toNumber(some ?? "0") + (more ? (more === "a" ? 1 : toNumber(more)) : 0);
  if (isAll && (more || partiesIn(clauses).every(({ count }) => count === 0)))
    return [
      { type: "party", count: friends, total: friends, children: 0 },
      ...partiesIn(clauses).filter(({ singles }) => singles !== undefined),
    ];
  const told = partiesIn(
    clauses.filter(({ plain }) => !SINGLES.test(plain) || /共|[是有].{1,3}人.*其中|adults/.test(plain)),
  );
  const isGrown =
    anySays(clauses, NO_CHILD) &&
    told.some(({ adults, total }) => adults ?? total) &&
    !told.some((one) => one.children);
  // After 一家四口, two children are two of the four.
  const young = told.findLast((one) => one.children)?.children ?? 0;
  const isAmong =
    known === 0 &&
    young > 0 &&
    before - young >= 2 &&
    !anySays(clauses, /带|加|还有|\b(?:plus|with|also|add)\b/) &&
    told.every(({ adults, total, companions, change }) => !(adults ?? total ?? companions ?? change));
  const said = told.map(
    (one): PartyValue => ({
      ...one,
      ...(isGrown && one.count > 0 && { children: 0 }),
      ...(isAmong && one.children && { isAmong: true }),
    }),
  );
  const count = clauses.map(({ plain }) => BARE_COUNT.exec(plain)?.slice(1).find(Boolean)).findLast(Boolean);
  const bare: PartyValue[] =
    isTour && count && !said.some(({ total }) => total)
      ? [{ type: "party", count: toNumber(count), total: toNumber(count) }]
      : [];
  // 占6个位置，有两个同事不去了: the number that is ordered already holds the change.
  const isCounted = bare.length > 0 || partiesIn(clauses.filter(isOrder)).some(({ total, change }) => total && !change);
  // In 我跟他爸再加一个孩子 the 加 lists a member of the party, and adds nobody to an earlier one.
  const isListed = said.some(({ companions, change }) => companions && !change);
  const theirs: PartyValue[] =
    known > 0 && isListed && anySays(clauses, THE_CHILDREN) ? [{ type: "party", count: known, children: known }] : [];
  return [
    ...said
      .filter(({ change, companions }) => !(isCounted && change) && !(bare.length > 0 && companions))
      .map((value) => (isListed && value.change === 1 && value.children ? { ...value, change: undefined } : value)),
    ...theirs,
    ...bare,
  ];
}

/** The party, if the clauses speak of it. On a tour, the rooms say who pays the single supplement. */
export function partyIn(clauses: Clause[], isTour: boolean, { brief }: Turn): Party | undefined {
  const known = brief.count ? { count: brief.count, children: brief.children } : undefined;
  // A question such as 要补单房差吗 does not take the supplement.
  const told = clauses.filter(
    ({ asks, plain }) => !asks || /怎么[还多加]|为啥|为什么|一共|总共|多少|total|come to|how much/.test(plain),
  );
  const takesSingles = !anySays(told, WILL_SHARE) && partiesIn(told).some(({ singles }) => singles !== undefined);
  const values = peopleIn(clauses, isTour, brief).filter(({ singles }) => takesSingles || singles === undefined);
  const rooms = roomCountIn(told);
  const counted = told
    .filter(({ plain }) => !WILL_SHARE.test(plain))
    .map(({ plain }) => SINGLES.exec(plain)?.[1])
    .findLast(Boolean);
  if (isTour && counted)
    return partyOf(
      [
        ...values.filter(({ singles }) => singles === undefined),
        { type: "party", count: 0, singles: toNumber(counted) },
      ],
      known,
    );
  const alone = anySays(told, WILL_SHARE) ? 0 : anySays(told, SLEEPS_ALONE) ? 1 : rooms && { rooms };
  if (isTour && alone !== undefined && !takesSingles) values.push({ type: "party", count: 0, singles: alone });
  return partyOf(values, known);
}
