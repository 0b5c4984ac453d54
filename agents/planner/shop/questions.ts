// Each question of a message goes to whoever can answer it: a product's listing, the shop's documents, or its staff.
import type { Fact } from "@/agents/screen/facts";
import type { ShopFront } from "@/agents/situation/shop";
import type { Turn } from "@/agents/situation/situation";
import { OF_THE_SHOP, SUPPOSES, WHAT_IF } from "@/lib/conversation/language/words/questions";
import { hasHan } from "@/lib/platform/text/is-han";
import { normalise } from "@/lib/platform/text/normalise";
import type { Day } from "@/lib/platform/time";
import type { Goods } from "@/lib/travel/goods";
import type { Passage } from "@/lib/travel/knowledge/api";
import { subjectsIn, wordFor } from "@/lib/travel/knowledge/question";
import { REASONS, type Subject } from "@/lib/travel/knowledge/subjects";
import { CALLED_OFF, includedIn } from "../rules/frames/asked";
import { has, isDate, ranksOf, skillsOf } from "../terms/term";
import { asksOfAChild, factsAsked, givesUp, INCLUDES, isCounted, OF_A_FEE, rulesIn, VAGUE } from "./asked";
import { type Clause, termsOfAll } from "./clauses";
import { dayGivenUp } from "./giving-up";
import { kindOf, seeks } from "./kind";
import { namedIn, namesARoom, stopIn } from "./names";
import { ASKS_FOR_A_NOTE, isOrder, isWaiting } from "./orders";
import { roomCountIn } from "./party";
import type { Wanted } from "./wanted";

/** A question for the documents. One with no passage is left for staff. */
interface Written {
  query: string;
  passage?: Passage;
}

export interface Questions {
  facts: Fact[];
  /** Things to look for in the listing, such as "flights" in "does it include flights?". */
  about: string[];
  /** The day of a tour's programme that is asked about. */
  day?: number;
  /** The day on which the booking might be canceled. */
  on?: Day;
  /** The ages of the children whose price is asked. */
  ages?: number[];
  written: Written[];
}

/** A clause that asks, with the story that leads up to it. */
interface Question {
  clause: Clause;
  story: Clause[];
  facts: Fact[];
  rules: Subject[];
}

interface Context {
  wanted: Wanted;
  goods: Goods;
  turn: Turn;
  shop: ShopFront;
}

type Answer = Partial<Questions>;

const MAX_WRITTEN = 3;
/** Topics whose rules may bar a customer from coming, so they are quoted even when not asked about. */
const BEARING: Subject[] = ["pet", "guideDog", "elderly", "pregnancy", "disability", "condition", "foreigner"];
const LEFT_BEHIND = /不带|不去|没有|放.{0,3}家|寄养|\b(?:not|won'?t|leave|leaving|without)\b/;
const NEEDS = /(?<!不)(?:需?要|想)|忘|\b(?<!n't |not )(?:need|want|would like)\b/;
const OF_PAYING: Subject[] = ["card", "cash", "alipay", "wechatPay", "paypal", "transfer"];
const PAYS =
  /(?:怎么|如何|咋|哪里?|哪儿)(?:付|交|支付|转账)|到店.{0,2}[付给]|到了再?[付给]|[付交打转][给到]?(?:谁|哪)|付款方式|账号|\b(?:(?:how|where) (?:do|can|should|to|would) (?:i |we )?pay|pay (?:on|at|when|by|with|in cash)|payment method|how does (?:the )?pay\w+ work)/;
const HOW_TO_PAY = { zh: "怎么付款", en: "How do I pay?" };
const VISITS = /[去到上看玩逛有]|经过|\b(?:see|visit|go to|stop|has|have|is|are)\b/;
const OF_THE_TERMS: Fact[] = ["terms", "deposit", "balance"];
const MAY_COME = /能|可以/;
const OF_A_STAY = /客栈|酒店|民宿|入住|早餐|加床|room|guest ?house|hotel|breakfast/i;
const CHILD = /小孩子?|孩子|儿童|小朋友|宝宝|\b(?:kids?|child(?:ren)?)\b/gi;
const ASKS_LEAVE = /行不行|能不能|可不可以|[行以]吗|\b(?:ok|okay|allowed|all right)$/;
const SOLD_APART = ["flight", "insurance", "train"];

const exactFacts = (facts: Fact[]): Fact[] => facts.filter((fact) => !VAGUE.includes(fact));

const wordsOf = (...clauses: Clause[]): string =>
  clauses
    .map(({ said }) => said)
    .join(clauses.some(({ said }) => hasHan(said)) ? "" : " ")
    .replace(/[,，]\s*$/, "");

function questionsOf(clauses: Clause[], { kind, says }: Wanted): Question[] {
  const saysNothing =
    Object.values(says).every((said) => !said) && !clauses.some((one) => one.asks || isOrder(one) || isWaiting(one));
  // With no question in it, a message that names a rule or a fact still asks about that: 发票, "I need a receipt".
  const asks = (clause: Clause): boolean =>
    clause.asks ||
    PAYS.test(clause.plain) ||
    (rulesIn(clause).some((topic) => saysNothing || (NEEDS.test(clause.plain) && !BEARING.includes(topic))) &&
      !LEFT_BEHIND.test(clause.plain)) ||
    (clauses.length === 1 && clause.terms.length <= 4 && factsAsked(clause, undefined, kind).length > 0);
  let told: Clause[] = [];
  return clauses
    .filter((clause) => !isOrder(clause) && !isWaiting(clause) && !ASKS_FOR_A_NOTE.test(clause.plain))
    .flatMap((clause): Question | [] => {
      const story = told;
      told = asks(clause) ? [] : [...story, clause];
      if (!asks(clause)) return [];
      const facts = factsAsked(clause, story.at(-1), kind);
      // A bare 行不行 or "is that all right?" asks about the clauses before it.
      const isBare =
        rulesIn(clause).length === 0 &&
        facts.every((fact) => fact === "left" && MAY_COME.test(clause.plain)) &&
        !seeks(clause) &&
        subjectsIn(clause.said).every(({ rank }) => rank !== "word");
      const rules = (isBare ? [...story, clause] : [clause]).flatMap(rulesIn);
      // 两个老人多少钱 asks for a price, and not for the rules on elderly travellers.
      const isPriced = isCounted(clause) && facts.some((fact) => fact === "price" || fact === "total");
      return { clause, story, facts, rules: rules.filter((topic) => !(isPriced && topic === "elderly")) };
    });
}

async function onPaying({ clause, facts, rules }: Question, { turn, shop }: Context): Promise<Answer | undefined> {
  const isOfPaying = PAYS.test(clause.plain) || rules.some((topic) => OF_PAYING.includes(topic));
  if (!isOfPaying || INCLUDES.test(clause.plain) || rules.some((topic) => BEARING.includes(topic))) return undefined;
  const found = await shop.ask(wordsOf(clause));
  const query = found && (found.origin ?? "answer") === "answer" ? wordsOf(clause) : HOW_TO_PAY[turn.locale];
  const asksSum = facts.includes("deposit") && /多少|how much/.test(clause.plain);
  return { facts: asksSum ? ["deposit"] : [], written: [{ query, passage: await shop.ask(query) }] };
}

/** Whether the question only says what is wanted, which a search answers: 那1月23号的呢, "do you have a room?". */
function isOfRequest({ clause, rules }: Question, { wanted, goods }: Context): boolean {
  const { terms, plain } = clause;
  const isNamed =
    wanted.says.goods &&
    (namedIn(clause, wanted.goods).length > 0 ||
      terms.some(({ place }) => place) ||
      /[那哪][个条]|\bone\b/.test(plain));
  const asksForKind =
    kindOf(clause, goods) !== undefined &&
    subjectsIn(clause.said).every(({ rank }) => rank !== "word" || wanted.says.goods);
  return (
    seeks(clause) ||
    (rules.length === 0 &&
      (terms.some(
        (term) =>
          (isDate(term) && (wanted.says.days || wanted.before.offer)) ||
          ["party", "duration", "price"].includes(term.value?.type ?? ""),
      ) ||
        namesARoom(clause) ||
        roomCountIn([clause]) !== undefined ||
        isNamed ||
        asksForKind ||
        ((wanted.says.days || wanted.says.limit) && /期|cheap|便宜/.test(plain))))
  );
}

/** Answers a question about one thing from the product's listing: 包机票吗, 上雪山吗. */
function fromListing(
  { clause, facts, rules }: Question,
  { wanted, goods }: Context,
  isWritten: boolean,
): Answer | undefined {
  const { plain, said, terms } = clause;
  if (asksOfAChild(clause) || seeks(clause) || /退|refund/.test(plain)) return undefined;
  const meant = wanted.goods.length > 0 ? wanted.goods : goods.named[wanted.kind];
  const isTour = wanted.kind === "tour";
  const things = isTour
    ? includedIn(terms)
        .map((run) =>
          run
            .map((term) => term.said)
            .join(hasHan(said) ? "" : " ")
            .replace(/ +/g, " "),
        )
        .filter((thing) => !/^在?里[面头]$/.test(thing))
    : [];
  const stop =
    isTour && VISITS.test(plain) && !(wanted.says.goods && !wanted.before.offer && !/[去上]不|[吗么]$/.test(plain))
      ? stopIn(clause, meant)
      : undefined;
  const word = wordFor(said, meant.map(({ words }) => words).join("\n"));
  const sure = exactFacts(facts).filter((fact) => fact !== "cover");
  const isOfGuide = isTour && subjectsIn(said).some(({ subject }) => subject === "guide" || subject === "language");
  if (word && (INCLUDES.test(plain) || isOfGuide)) return { facts: sure, about: things.length > 0 ? things : [word] };
  if (isWritten || sure.some((fact) => fact !== "whichDay")) return undefined;
  const apart = terms.filter((term) => skillsOf(term, "cue").some(({ id }) => isTour && SOLD_APART.includes(id)));
  const listed = stop ?? (rules.length > 0 || facts.length === 0 ? word : undefined);
  const about = things.length > 0 ? things : listed ? [listed] : apart.map((term) => term.said);
  if (about.length > 0) return { facts: sure, about };
  // A tour's meals and the class of its hotels are told in what its price includes.
  const isOfBoard = subjectsIn(said).some(
    ({ subject }) => subject === "stars" || (subject === "meals" && rules.length === 0),
  );
  return isTour && isOfBoard ? { facts: ["cover"] } : undefined;
}

/** What the documents were asked for a question, and what they gave. */
interface LookUp extends Written {
  /** The question says what is wanted, so a search answers it. */
  isRequest: boolean;
  /** The question is where the shop is, or when it is open. */
  isOfShop: boolean;
  /** The question asks for a fact of a listing on which the documents may have a rule too. */
  mayHaveRule: boolean;
}

/** Asks the documents, unless a search or a listing will answer the question by itself. */
async function lookUp(question: Question, context: Context): Promise<LookUp> {
  const { clause, story, facts, rules } = question;
  const { wanted, shop } = context;
  const isRequest = isOfRequest(question, context);
  const isOfShop = OF_THE_SHOP.test(clause.plain) && facts.every((fact) => fact === "where" || fact === "when");
  const hasNoProduct = wanted.goods.length === 0 && !wanted.before.offer;
  const joinsAlone =
    wanted.kind === "tour" && wanted.party?.count === 1 && /能|可以|加钱|\b(?:can|more|extra)\b/.test(clause.plain);
  const mayHaveRule =
    joinsAlone ||
    facts.some(
      (fact) => ["terms", "extras", "minGroup"].includes(fact) || (hasNoProduct && OF_THE_TERMS.includes(fact)),
    );
  // Earlier clauses about canceling are left out, or any question after them would find the cancellation terms.
  const query = rules.includes("discount")
    ? wordsOf(clause)
    : wordsOf(...story.filter((one) => facts.includes("terms") || !givesUp(one)), clause);
  const isForDocuments = mayHaveRule || (!isRequest && (rules.length > 0 || facts.length === 0 || isOfShop));
  const found = isForDocuments ? await shop.ask(query) : undefined;
  // The shop's address and hours are no answer to a question that names neither the shop nor any subject.
  const isStray = found?.origin === "details" && subjectsIn(clause.said).length === 0 && !isOfShop;
  return { query, passage: isStray ? undefined : found, isRequest, isOfShop, mayHaveRule };
}

/** Answers a question on canceling or paying in advance. A product's own terms are the ones charged, so they come first. */
function fromTerms(
  { clause, facts, rules }: Question,
  { query, passage }: LookUp,
  { wanted }: Context,
): Answer | undefined {
  const isOfMoney =
    facts.some((fact) => OF_THE_TERMS.includes(fact)) ||
    rules.includes("reschedule") ||
    /[退改]|refund|chang/.test(clause.plain.replace(/[点迟]退|退单/, ""));
  const isOfTerms =
    passage?.origin === "terms" ? isOfMoney : facts.includes("terms") && (!passage || rules.length === 0);
  const isOnlyReason = (topic: Subject): boolean =>
    REASONS.includes(topic) || BEARING.includes(topic) || topic === "reschedule";
  if (!isOfTerms || !rules.every(isOnlyReason)) return undefined;
  const hasProduct = wanted.goods.length === 1 && (wanted.kind === "tour" || wanted.date !== undefined);
  if (!hasProduct) return { written: [{ query, passage }] };
  return { facts: exactFacts(facts).length > 0 ? exactFacts(facts) : ["terms"] };
}

/** Whether a question is for the search to answer, though the listing may have its words. */
function isForSearch({ clause, facts }: Question, { isRequest }: LookUp, { wanted }: Context): boolean {
  if (!isRequest || INCLUDES.test(clause.plain)) return false;
  const isFirstSearch = !wanted.before.offer && !/(.)不\1/.test(clause.plain);
  return isFirstSearch || (facts.length > 0 && !facts.includes("whichDay"));
}

/** Answers with the facts that are asked for, with a fitting passage, or with both. Undefined if there is neither. */
function fromFactsAndPassage(
  question: Question,
  looked: LookUp,
  context: Context,
  passage?: Passage,
): Answer | undefined {
  const { clause, facts, rules } = question;
  const { query, isRequest, mayHaveRule } = looked;
  const asksSum = /多少|how much/.test(clause.plain);
  if (rules.length === 0 && passage?.origin !== "details" && (facts.length > 0 || isRequest)) {
    if (!mayHaveRule || facts.includes("terms")) return { facts };
    if (passage) return asksSum ? { facts } : { facts, written: [{ query, passage }] };
    // "What if too few sign up?" is not answered by the minimum group size alone, so it goes to staff too.
    const isWhatIf =
      facts.includes("minGroup") && [WHAT_IF, SUPPOSES, /会不会/].some((words) => words.test(normalise(query)));
    return isWhatIf ? { facts, written: [{ query: wordsOf(clause) }] } : { facts };
  }
  const asksFee = asksSum && context.wanted.goods.length === 1;
  const beside = exactFacts(facts).filter((fact) => (fact !== "terms" || asksFee) && fact !== "excluded");
  if (passage) return { facts: beside, written: [{ query, passage }] };
  return isRequest || beside.length > 0 ? { facts: beside } : undefined;
}

/**
 * Answers one question from the first source that can: how to pay, an answer that the operator saved, the terms, the
 * listing's words, and then the listing's facts with any passage. What is left goes to staff.
 */
async function answer(question: Question, context: Context): Promise<Answer> {
  const { clause, story, rules } = question;
  const paying = await onPaying(question, context);
  if (paying) return paying;

  const looked = await lookUp(question, context);
  const { query, passage } = looked;
  const isOfRoom = context.wanted.kind === "hotel" && context.wanted.before.offer !== undefined;
  // In a talk about a room, "the address" is the hotel's, which may be far from the shop's office.
  if (isOfRoom && !looked.isOfShop && passage?.origin === "details" && /地址|address/.test(clause.plain))
    return { facts: ["where"] };
  if (passage?.origin === "answer") return { written: [{ query, passage }] };

  // What a child pays on a tour says nothing of a stay, and the terms answer only what `fromTerms` takes.
  const isOfTours = isOfRoom && asksOfAChild(clause) && !OF_A_STAY.test(passage?.text ?? "");
  const fitting = passage?.origin === "terms" || isOfTours ? undefined : passage;
  const answered =
    fromTerms(question, looked, context) ??
    (isForSearch(question, looked, context) ? undefined : fromListing(question, context, fitting !== undefined)) ??
    fromFactsAndPassage(question, looked, context, fitting);
  if (answered) return answered;

  // The passage that was found is no answer, and asking the documents in the same words would only find it again.
  if (passage) return isOfTours ? { written: [{ query: wordsOf(clause).replace(CHILD, "") }] } : {};
  // The earlier clauses stay in the query when they matter: 钱退不退 alone would find the terms for a customer who
  // cancels.
  const needsStory = rulesIn(clause).length < rules.length || story.some(({ plain }) => CALLED_OFF.test(plain));
  return { written: [{ query: needsStory ? query : wordsOf(clause) }] };
}

/**
 * The rules on who may come (pets, age, health), when the message touches on them without asking. A rule already on the
 * screen is repeated only with a hold, or if the customer asks for permission.
 */
async function unasked(clauses: Clause[], { turn, shop }: Context): Promise<Written[]> {
  const shown = turn.screen.cards.flatMap(({ skill, items }) => (skill === "knowledge" ? Object(items[0]).quote : []));
  const told = clauses.filter(
    (clause) => !LEFT_BEHIND.test(clause.plain) && rulesIn(clause).some((topic) => BEARING.includes(topic)),
  );
  const found = await Promise.all(
    told.map(async (clause) => ({ query: wordsOf(clause), passage: await shop.ask(wordsOf(clause)) })),
  );
  return found.filter(
    ({ passage }) =>
      passage &&
      !passage.origin &&
      (clauses.some((clause) => isOrder(clause) || ASKS_LEAVE.test(clause.plain)) || !shown.includes(passage.quote)),
  );
}

/** Whether two questions have the same answer. Two that have none count as the same, so that the reply says so once. */
const isSameAnswer = (a?: Passage, b?: Passage): boolean =>
  a && b ? a.quote.includes(b.quote) || b.quote.includes(a.quote) : a === b;

export async function questionsIn(clauses: Clause[], wanted: Wanted, turn: Turn, shop: ShopFront): Promise<Questions> {
  const context = { wanted, goods: await shop.goods(), turn, shop };
  const questions = questionsOf(clauses, wanted);
  const answers = await Promise.all(questions.map((question) => answer(question, context)));
  const own = answers.flatMap(({ written = [] }) => written);
  const isOfShop = own.some(({ passage }) => passage?.origin === "details");
  const facts = [...new Set(answers.flatMap(({ facts = [] }) => facts))].filter(
    (fact) => !(isOfShop && (fact === "when" || fact === "where")),
  );
  // 贵多少, asked of a single tour, compares its departures.
  if (wanted.kind === "tour" && wanted.goods.length === 1 && facts.includes("difference"))
    facts.splice(facts.indexOf("difference"), 1, "price", "departures");
  // A customer who asks for a type of room that the hotel lacks is told which types it has.
  const lacksRoom = ({ clause }: Question): boolean => namesARoom(clause) && !wanted.says.types;
  if (wanted.kind === "hotel" && wanted.before.offer && questions.some(lacksRoom)) facts.push("fares");
  const paysBy = own.some(({ query }) => query === HOW_TO_PAY[turn.locale]);
  const hasMore = questions.length > 1 || clauses.some(isOrder) || Object.values(wanted.says).some(Boolean);
  const written = [...own, ...(facts.includes("terms") ? [] : await unasked(clauses, context))]
    // Drops 能微信吗 beside a question on paying, which asks for no WeChat id, and a "huh?" beside anything else.
    .filter(
      ({ query, passage }) =>
        !(paysBy && /微信|wechat/i.test(query)) &&
        (passage || !hasMore || subjectsIn(query).length > (/^\w+\W*$/.test(query) ? 1 : 0)),
    )
    // Drops an unanswered question that another's passage covers: 有床不 may be answered by what 含门票吗 found.
    .filter(
      ({ query, passage }, _, all) =>
        passage || !all.some((other) => other.passage && wordFor(query, other.passage.quote)),
    )
    .filter(({ passage }, at, all) => at === all.findIndex((other) => isSameAnswer(other.passage, passage)));

  const [day] = termsOfAll(questions.map(({ clause }) => clause))
    .filter((term) => has(term, "tripDay"))
    .flatMap(ranksOf);
  const ages = termsOfAll(clauses).flatMap(({ value }) => (value?.type === "party" && value.ages) || []);
  // A listing says what an adult's price includes, and the clause on children may say otherwise.
  const isToldOfChild = (thing: string): boolean =>
    clauses.some(asksOfAChild) && written.some(({ passage }) => passage && wordFor(thing, passage.quote));
  return {
    facts,
    about: answers.flatMap(({ about = [] }) => about).filter((thing) => !isToldOfChild(thing)),
    day: day && wanted.kind === "tour" ? (day < 0 ? wanted.goods[0]?.days : day) : undefined,
    on:
      facts.includes("terms") && clauses.some((clause) => givesUp(clause) || OF_A_FEE.test(clause.plain))
        ? dayGivenUp(clauses, wanted, turn)
        : undefined,
    ages: facts.includes("children") && ages.length > 0 ? ages : undefined,
    written: written.slice(0, MAX_WRITTEN),
  };
}
