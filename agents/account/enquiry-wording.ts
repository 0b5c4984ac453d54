import type { Text } from "@/lib/platform/locale";
import { MAX_COUNT } from "@/lib/travel/booking/order";

export const ENQUIRY_WORDING = {
  nobody: {
    zh: "这个网站没有商家在经营，所以没有人工可以转接。查询、占座、改签和退订，我都可以在这里办。",
    en: "No shop runs this site, so there is nobody that I could pass you to. I can search, hold, change and cancel for you here.",
  },
  examples: { zh: ["我的订单", "你能做什么？"], en: ["Show my orders", "What can you do?"] },
  onlyOnTheWeb: {
    zh: "只有在商家网站的对话里才能转人工。",
    en: "Staff can be reached only from the chat on the shop's website.",
  },
  direct: (ways: string): Text => ({
    zh: `也可以直接联系商家：${ways}。`,
    en: `You can also reach the shop directly: ${ways}.`,
  }),
  groups: {
    zh: `包团、定制和超过${MAX_COUNT}人的团队，由商家的工作人员安排和报价。`,
    en: `A private trip, or one for more than ${MAX_COUNT} people, is arranged and priced by the shop's staff.`,
  },
  offer: {
    zh: "要把这段对话转给商家的工作人员吗？转过去后他们可以看到全部内容。回复“好”，或直接留下电话、邮箱或微信。",
    en: "Shall I pass this conversation on to the shop's staff? They could then read all of it. Say yes, or give a phone number, email address or WeChat id.",
  },
  passed: (shop: string): Text => ({
    zh: `已把这段对话转给${shop || "商家"}。工作人员现在可以看到全部内容，会在这里回复你。`,
    en: `I have passed this conversation on to ${shop || "the shop"}. Its staff can now read all of it, and will reply here.`,
  }),
  added: { zh: "已补充到你的咨询里。", en: "I have added that to your enquiry." },
  stillWaiting: {
    zh: "商家已收到你的咨询，工作人员会在这里回复你。",
    en: "The shop has your enquiry, and its staff will reply here.",
  },
  reachAt: (ways: string): Text => ({ zh: `他们可以这样联系你：${ways}。`, en: `They can reach you by ${ways}.` }),
  askContact: {
    zh: "留个电话、邮箱或微信，离开这个页面后他们也能联系到你。",
    en: "If you leave a phone number, email address or WeChat id, they can reach you after you have left this page.",
  },
  askWanted: { zh: "想咨询什么？", en: "What is it about?" },
  noContactIn: {
    zh: "这里面没找到电话、邮箱或微信号。请再核对一下，微信号前面写上“微信”。",
    en: "I found no phone number, email address or WeChat id in that. Please check it, and put “WeChat:” before an id.",
  },
  meanwhile: { zh: "他们接入之前，我可以继续帮你查。", en: "Until they join, I can go on helping you." },
  resumed: {
    zh: "我回来了。只要你不撤回，工作人员仍可查看这段对话并回复。",
    en: "I am back. Staff can still read this conversation and reply, unless you withdraw it.",
  },
  alreadyHere: { zh: "我在。想查什么？", en: "I am here. What shall I look for?" },
  withdrawn: {
    zh: "已撤回你的咨询。工作人员不能再打开这段对话和其中的联系方式。",
    en: "I have withdrawn your enquiry. Staff can no longer open this conversation or its contact details.",
  },
  noneToWithdraw: {
    zh: "这段对话没有转给商家，工作人员看不到。",
    en: "This conversation has not been passed on, so staff cannot read it.",
  },
  tooMany: {
    zh: "短时间内的咨询太多，现在不能再转了。",
    en: "You have sent many enquiries in a short time, so I cannot pass on another just now.",
  },
  keptForStaff: { zh: "你的消息已留给工作人员。", en: "Your message is kept for its staff." },
  taps: {
    send: { zh: "转给商家", en: "Pass it on to the shop" },
    ask: { zh: "请商家回答", en: "Ask the shop's staff" },
    resume: { zh: "回到助手", en: "Back to the assistant" },
  },
};
