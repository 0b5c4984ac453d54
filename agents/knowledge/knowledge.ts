import { z } from "zod";
import { text } from "@/lib/conversation/coordinator/args";
import { defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf, defineTool } from "@/lib/conversation/coordinator/tool";
import { phrases } from "@/lib/platform/text/phrases";
import { userText } from "@/lib/platform/text/user-text";
import { MAX_QUESTION, Passage } from "@/lib/travel/knowledge/api";
import { citationOf } from "@/lib/travel/knowledge/cite";
import { foundSchema } from "@/lib/travel/result";
import { answerQuestion } from "./own-terms";

const queryKnowledge = defineTool({
  name: "query_knowledge",
  title: { zh: "查商家的条款", en: "Search the shop's terms" },
  description: "Find the passages of the agency's documents that answer a question; none, when they do not answer it.",
  input: z.object({
    query_text: userText(MAX_QUESTION).describe("A whole question about refunds, luggage, cover or other terms"),
  }),
  output: foundSchema(Passage),
  annotations: { readOnlyHint: true, openWorldHint: false },
  run: ({ query_text: question }, { runtime, locale }) => answerQuestion(runtime, question, locale),
});

export const knowledge = defineSkill({
  id: "knowledge",
  title: { zh: "规则与须知", en: "Terms" },
  description:
    "Answer a whole question from the agency's documents and details: refund rules, luggage, what a policy covers, its address, hours and ways to pay.",
  args: {
    query: {
      ...text("topic", { zh: "问题", en: "Question" }),
      question: { zh: "想了解哪方面的规定？", en: "What would you like to know?" },
    },
  },
  cues: { zh: [], en: [] },
  answers: {
    subjects:
      phrases(`退票规则 退改规则 退改签规则 改签规则 取消规则 退款规则 退票规定 改签规定 退票政策 退改政策 退改签政策 取消政策 退款政策
      退票费 改签费 退票手续费 改签手续费 行李规定 行李限制 行李政策 托运规定 理赔流程 理赔材料 保障范围 免责条款 保险条款 定金 订金 尾款 违约金 取消费 免费取消吗
      refund policy, refund rule, refund fee, cancellation policy, cancellation rule, cancellation fee, change policy
      change fee, baggage policy, luggage policy, baggage rule, luggage rule, baggage allowance, luggage allowance
      baggage limit, luggage limit, baggage fee, pet policy, claims process, make a claim, terms and conditions`),
    rules: phrases(`规定 规则 政策 须知 条款 限制 限重 限额 违禁品 禁带 不能带 不让带 不准带 年龄要求 什么证件 哪些证件
      policy, policies, rule, regulation, restriction, allowance, weight limit, size limit, age limit, minimum age
      banned, prohibited, forbidden, which documents, what documents, what id`),
    topics:
      phrases(`退票 退款 退订 退保 退钱 改签 改期 误机 行李 行李额 行李箱 登机箱 托运 随身携带 退改签 退团 可以退吗 能退吗 理赔 儿童票
      refund, refunded, refundable, money back, rebook, luggage, baggage, suitcase, carry-on, carry on, checked bag`),
    hints:
      phrases(`能退 可以退 怎么退 退不退 退房 取消 手续费 扣 携带 能带 可以带 带上 可以上 超重 充电宝 液体 宠物 赔 保不保 保什么 能保 报销 发票
      能托运 可以托运 证件 身份证 押金 免票 半票 提前多久 没赶上 错过 丢了 延误 晚点 抽烟 吸烟 几点入住 几点可以入住 几点能入住 入住时间 你们
      cancel, cancelled, canceled, cancelling, cancellation, reschedule, change my, change a, miss my, fee, bag, bring
      can i take, allowed, power bank, liquid, pet, dog, cat, claim, cover, covered
      invoice, check-out, do you accept, deposit, passport, how old, how early should, how early do, how early must
      delayed, lose my, lost my, smoke, smoking
      check-in time, time is check-in, time can i check in, children need, kids need`),
  },
  quotes: true,
  examples: ["火车票退票要手续费吗", "How much luggage can I take on a flight?"],
  tools: [queryKnowledge],
  call: ({ query }) => callOf(queryKnowledge, { query_text: query }),
  describe: (passage: Passage, locale) => `${citationOf(passage, locale)}: ${passage.text.replaceAll("\n", " ")}`,
  summarise: ([best]) => `“${best?.quote.replaceAll("\n", " ").replace(/[.。]$/, "")}”`,
});
