// How people ask for the shop's staff. Each pattern is for normalised text.
import type { Day } from "@/lib/platform/time";
import { MAX_COUNT } from "@/lib/travel/booking/order";
import { findsAny } from "../patterns";
import { findValues } from "../values";

const PERSON =
  "(?:(?:an?|the|your|some|one of your|a member of(?: your| the)?) )?(?:(?:real|live|actual|human|travel|sales|support|proper) )*" +
  "(?:person|people|humans?(?: being)?|agents?|advis[eo]rs?|consultants?|rep(?:resentative)?s?|operators?|managers?|supervisors?|owner|boss|staff|employees?|team|shop|agency|some(?:one|body)|any(?:one|body)|support|customer (?:service|support|care))";
const REACH =
  "(?:call|ring|phone|contact|e-?mail|text|message|whatsapp|wechat|get (?:back to|in touch with)|reach out to)";
const ZH_STAFF =
  "(?:人工|真人|活人|客服|工作人员|店员|店长|老板|经理|负责人|管事的|销售|业务员|顾问|定制师|商家|店家|你们的人)";
/** What follows a word for staff when staff are not wanted: 人工湖 is a lake, and 客服电话 asks for a number. */
const ZH_NOT_STAFF =
  "(?!智能|湖|岛|沙滩|造|降|雪|草|费|窗口|售票|检票|通道|讲解|cs|秀|的?(?:电话|热线|微信|邮箱|号码|联系方式|时间|上班|下班|几点))";

export const STAFF_WORDS = {
  /** A wish for a person. */
  person: findsAny(
    `\\b(?:talk|speak|chat|deal|discuss (?:it|this))(?:ing)? (?:directly )?(?:to|with|2) ${PERSON}\\b(?! (?:at|from) the (?:hotel|airline|station))`,
    `\\b(?:connect|transfer|put|pass|hand|escalate|forward) (?:me|us|this|it|my \\w+)(?: chat| conversation)?(?: through| over| on| in touch)? (?:to|with) ${PERSON}\\b`,
    "\\b(?:real|live|actual) (?:person|human|agent|people)\\b|\\bhuman (?:being|agent|support|help|operator|assistance)\\b|\\blive (?:chat|support|help)\\b",
    "\\b(?:get|give|find|want|need|like|prefer|reach|contact|ask)(?: me)? (?:an? |the |your )?(?:human|agent|representative|manager|supervisor|staff|shop|customer (?:service|support|care)|support team)\\b(?!'s| (?:number|phone|e-?mail|hours|address))",
    `^(?:(?:hi|hello|please|just|no)[ ,.!]+)*(?:an? )?(?:(?:human|person|agent|operator|representative|manager|staff|support|customer (?:service|support|care))[ ,.!?]*)+(?:please|pls|plz|now)?[ .!?]*$`,
    "\\bis (?:there )?(?:any|some)(?:one|body) (?:there|here|around|available|(?:i|we) (?:can|could) (?:talk|speak|chat))|\\bleave (?:an?|my) (?:message|enquiry|inquiry|(?:phone )?number|details)\\b|\\b(?:make|send|have) an [ei]nquiry\\b",
    "\\b(?:don't|do not) want (?:to (?:talk|speak|chat) (?:to|with) )?(?:an? |the )?(?:bot|robot|chatbot|machine|ai)\\b",
    `(?:转接?|接通?|找|叫|喊|换|呼叫|联系|咨询|问问?|要|需要|请|让|来个?|有没有|有无|切换?)(?:到|给|成|一?下|一?个|一位|你们的?|在线)*${ZH_STAFF}${ZH_NOT_STAFF}`,
    `(?:跟|和|与|给)(?:你们的?)?(?:${ZH_STAFF}|人)+(?:直接)?(?:说|聊|谈|讲|沟通|对话|留言|留个言)`,
    `人工(?:客服|服务|坐席|在线|咨询|处理|回复)${ZH_NOT_STAFF}|有${ZH_STAFF}+在?[吗么嘛没]|${ZH_STAFF}(?:在不在|在[吗么嘛]|在线|呢|在哪)`,
    "^(?:你好|[\\s,.!?。~])*(?:(?:人工|真人|客服|在线客服|zrg|转人[工公功]?)[啊呀吧哦\\s,.!?。~]*)+$",
    "^有人在?[吗么嘛没][?!。]*$|我[要想]留个?言|留个言|^留言$|不[要想](?:[跟和]|再[跟和])?(?:机器人|ai)",
  ),
  /** A wish to be called or written to. "Email me when it drops" is an alert, and "text me the price" is about now. */
  callBack: findsAny(
    `\\b${REACH} (?:me|us)\\b(?! (?:if|when(?:ever)?|once|as soon as|an? |the |my |our |this|that|it\\b|crazy|old))|\\bcall ?back\\b|\\bgive (?:me|us) a (?:call|ring)\\b|\\b(?:reach|reached) (?:me |us )?(?:on|at)\\b(?= ?[+(\\d])`,
    "(?<![会何么])联系一?下?我(?!们?的)|[跟和与]我们?联系|给我们?(?:回|打|来)个?(?:电话?|电)|回个?电话?|打给我|打我(?:电话|手机)|电话(?:沟通|联系|聊)|加一?下?我的?(?:微信|v|wx)|留个?(?:电话|联系方式|手机号?|微信)",
  ),
  complaint: findsAny(
    "\\b(?:make|file|lodge|raise|submit|register|have|got) an? (?:\\w+ )?complaint\\b|\\b(?:to|i|i'll|will|must) complain\\b|^\\W*complaints?\\W*$",
    "(?<![被人客])投诉(?!电话|热线|多|率|少)|我要(?:举报|维权)|给我?一?个说法",
  ),
  /** A trip that only staff can arrange. */
  group: findsAny(
    "\\b(?:private|custom|customi[sz]ed|bespoke|tailor[- ]made|tailored|corporate|company|school|incentive) (?:group|tour|outing|retreat|package)s?\\b|\\b(?:bespoke|tailor[- ]made|corporate|incentive) (?:trip|holiday|travel)s?\\b",
    "\\bgroup (?:booking|quote|rate|discount|reservation)s?\\b|\\b(?:large|big) (?:group|party)\\b|\\bteam[- ]building\\b|\\bcharter (?:an? |the )?(?:whole )?(?:tour|coach|bus)\\b",
    "包个?团|私家团|私人团|独立成团|单独成团|单独[开组发]个?团|自己[成组]一?个?团|定制(?:游|团|旅[游行]|线路|路线)|(?:私人|可以|能|想|要|做|支持|接)定制|^定制|团建|团[队体](?:票|价|报价|预订|优惠|出[游行])|(?:公司|单位|员工)(?:组织)?(?:旅游|出游|年会)|研学团",
  ),
  /** A question that speaks of a call or of staff, and asks for neither: 导游什么时候联系我. */
  inPassing: findsAny(
    `\\b(?:driver|guide|hotel|host|airline|they)(?: \\w+){0,2} ${REACH} (?:me|us)\\b|\\b(?:when will|(?<=^\\W*)will) (?:you|some(?:one|body)) ${REACH} (?:me|us) (?:before|to confirm|the (?:day|night))`,
    "\\b(?:do|will|would) (?:i|we) (?:need|have) to (?:contact|ask|talk|speak|call|reach)\\b",
    "(?:司机|导游|领队|师傅|酒店|房东|地接)[^,。?]{0,8}(?:联系|打|加)[^,。?]{0,8}(?:[吗么嘛呢?]|$)",
    `(?:(?<!我)需要|要不要|是不是要|用不用|得)(?:联系|找|问)(?:你们的?)?${ZH_STAFF}[^,。?]{0,4}[吗么嘛?]`,
  ),
  /** A question on who is answering. */
  whoIsIt: findsAny(
    "\\b(?:are you|is this|am i (?:talking|speaking|chatting) (?:to|with)) an? (?:real |live |actual )?(?:person|human)\\b",
  ),
  /** Words that, just before any of the wishes above, refuse it. */
  refusal:
    /(?:(?:don't|do not|no need to|needn't|never|not|no|without|rather than|instead of)(?: (?:want|need|have|wish|like|to|an?|you|really))* |(?:不用|不要|不必|不需要?|不想|无需|别|不是|不)再?(?:给我|帮我)?[转找要]?)$/,
  withdraw: findsAny(
    "\\b(?:withdraw|cancel|delete|take back|retract) (?:my|the|this|that) (?:enquiry|inquiry|complaint|message to|call ?back)|\\bstop sharing\\b|\\b(?:don't|do not|no need to) (?:call|contact|ring|phone) (?:me|us)\\b",
    "(?:撤回|撤销|取消|删除|删掉)我?的?(?:留言|咨询|投诉|转人工|人工)|(?:不用|不要|不必|别)再?(?:联系我|给我打电话|回电)|不[用要](?:转?人工|客服)了",
  ),
  /** A whole message that asks to leave the staff and go back to the assistant. */
  resume:
    /^(?:please )?(?:(?:go |switch |take me )?back to (?:the )?(?:assistant|bot|ai)(?: please)?|(?:[转换切]回?|回到?|返回)(?:智能|ai)?(?:助手|机器人|ai)吧?|(?:结束|退出)人工(?:服务|客服)?)[\s.!。]*$/,
};

export type StaffWord = Exclude<keyof typeof STAFF_WORDS, "refusal" | "resume">;

/** Whether the text has any of these kinds of wish, and does not refuse it. */
export function saysOfStaff(plain: string, ...kinds: StaffWord[]): boolean {
  return kinds.some((kind) =>
    [...plain.matchAll(STAFF_WORDS[kind])].some(
      ({ index }) => !STAFF_WORDS.refusal.test(plain.slice(Math.max(0, index - 40), index)),
    ),
  );
}

/** Whether the text names a party larger than can be booked online. */
export function saysLargeParty(plain: string, today: Day): boolean {
  return findValues(plain, today).some((value) => value.type === "party" && value.count > MAX_COUNT);
}
