// Whether a clause is about tours or about rooms, and whether it asks what there is.
import { anyOf } from "@/lib/conversation/language/patterns";
import type { GoodKind, Goods } from "@/lib/travel/goods";
import type { Clause } from "./clauses";
import { namedIn, namesARoom } from "./names";

const ZH_GOODS = "线路|路线|产品|团(?![费期建餐])|跟团游|行程|项目|酒店|民宿|客栈|房间|房型|房|住宿|推荐|好玩的|业务";
const EN_GOODS = "tours?|trips?|packages?|holidays?|products?|hotels?|rooms?|accommodation|destinations?|options";

/** Wordings that ask what else there is, besides what was shown. */
export const ASKS_FOR_OTHERS = new RegExp(
  anyOf(
    `(?:其[他它]|(?<![区差分特级])别)的?(?:什么)?(?:${ZH_GOODS}|不|轻松|短|长|[吗么没]|$)|(?:所有|全部)的?(?:${ZH_GOODS})|有没有不.{1,6}的|有没?有?.{0,3}(?:轻松|短|长|近)一?[点些]`,
    `\\b(?:(?<!the )other (?:day )?(?:${EN_GOODS})|(?:any|some)thing (?:else|shorter|longer|different|easier)|what else|all (?:your|the) (?:${EN_GOODS}))\\b`,
  ),
);

const ASKS_FOR_GOODS = new RegExp(
  anyOf(
    `(?:有|卖|做|提供)些?(?:什么|啥|哪些|哪几[个条家种])(?:样的|旅游|合适的?|好的)?(?:${ZH_GOODS})?(?:可以?[选报订]择?|推荐|在售|卖)?的?[呢啊呀吗么哦]?$`,
    `(?:${ZH_GOODS})都?有(?:哪些|什么|啥)$|(?:看看|看下|介绍一?下|推荐一?[下个])你?们?家?的?(?:${ZH_GOODS.replace("行程|", "")})`,
    "^(?:有什么|给|帮我|你)?推荐|都?[能可]以?去哪|想?咨询一?下$|现成的|散客?团|有(?:什么|啥)?(?:合适|推荐)",
    "有(?:没有|什么|啥|哪些)?.{0,14}(?<![这那个成跟报参退包组拼出发])(?:团(?![费期建餐队员友购])|线路|路线)",
    "有(?:没有|什么|啥)?(?:去|适合|能看|能玩|[一两二三四五六七\\d]天).{0,12}的",
    "\\bwhat (?:else )?(?:do|can|have|would) (?:you|u) (?:guys )?(?:have|got|sell|offer|run|recommend|suggest)\\b",
    "\\bwhat(?:'s| is) (?:available|on offer)|\\bwhere do you(?:r tours)? go|\\bthing (?:you|u) (?:have|got)\\b|^ideas$",
    `\\b(?:what|which) (?:kinds? of |other |day )?(?:${EN_GOODS}) (?:do|have|are|would)|\\b(?:show me|list|see) (?:all )?(?:your|the) (?:${EN_GOODS})`,
    "\\b(?:any|have an?|do an?|run an?|looking for(?: an?)?|recommend(?: an?)?|do (?:you|u) (?:have|do|run|offer)) (?:\\S+ ){0,3}(?:tours?|trips?)\\b",
    "\\b(?:any|some)thing (?:good |nice |suitable |available )?(?:for|in|to|with|around|during|over|next|this|under|(?:even )?running|(?:you|u) do)\\b|^do (?:you|u) (?:do|go to) ",
  ),
);

export const seeks = ({ plain }: Clause): boolean => ASKS_FOR_GOODS.test(plain) || ASKS_FOR_OTHERS.test(plain);

const A_STAY = new RegExp(
  anyOf(
    "客栈|民宿|住在?你们?[那这家]|你们[家的]?酒店|[订定]个?(?:房|酒店)|有没?有?(?:空|别的)?房(?!差)|房[间型](?:还?有|多少|价)|房[价费]|入住|住的地方|有住的|的房[^差]?$|的房(?:现在)?[能可还有]",
    "住[\\d一两二三四五六七几半]+个?(?:[晚天周月]|星期|礼拜)|住到|房间.{0,2}[价钱]|[想要].{0,10}(?<![单独入合拼己人起])住(?![宿的哪什几一得])|有(?:什么|啥|哪些)(?:酒店|房)|有酒店|的酒店呢?$",
    "\\b(?:guest ?houses?|inn|hostel|your (?:hotels?|place|rooms?)|what hotels|hotels (?:in|near|at|for|on)|^hotel (?:in|near|at|for|on)|vacanc\\w+|(?:to|place to|somewhere to) (?:stay|sleep)|staying|tonight)\\b",
    "\\b(?:a|any|have|need|cheapest) (?:(?!single|own|private)\\w+ )?(?:rooms?|beds?|hotels?)\\b(?! (?:to|for|by) (?:\\w+self|all|us)| pick)",
    "\\b(?:\\d+|one|two|three|four|five|six|a couple of|few) nights?\\b",
  ),
);
const A_TOUR =
  /(?<!美)团(?![圆聚年])|线路|路线|行程|日游|去.{0,6}(?:玩|旅游)|\b(?:tours?|trips?|excursions?|itinerary)\b/;
const NO_TOUR =
  /(?:不是|不要|不用|不想|不)[跟报参]?个?(?:团|线路)|团(?:结束|回来)[以之]?后|\b(?:not|no|after (?:the|our|my)) (?:an? )?tours?\b/g;
/** A question about what a tour includes may name rooms and hotels without asking for one. */
const WITHIN_A_TOUR =
  /[含包]|住(?:什么|哪|的|几星)|includ|\b(?:we|i) stay|\b(?:get|has|have) (?:a|his|her|their|my|our) (?:own )?(?:bed|room)/;

export function kindOf(clause: Clause, { named }: Goods, current?: string): GoodKind | undefined {
  const plain = clause.plain.replace(NO_TOUR, "");
  const isWithin = current === "tour" && clause.asks && WITHIN_A_TOUR.test(plain);
  const [stay, tour] = [isWithin ? -1 : plain.search(A_STAY), plain.search(A_TOUR)];
  if (stay >= 0 || tour >= 0) return stay > tour ? "hotel" : "tour";
  if (!isWithin && namesARoom(clause) && (current !== "tour" || /景|套房|家庭房|view|suite/.test(plain)))
    return "hotel";
  if (namedIn(clause, named.tour).length > 0 && (!current || /那[个条]|\bone\b/.test(plain))) return "tour";
  return !current && /住|stay/.test(plain) && namedIn(clause, named.hotel).length > 0 ? "hotel" : undefined;
}
