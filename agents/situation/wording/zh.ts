import type { Wording } from "./wording";

const ABLE = "我可以规划行程、查天气，找火车、机票、演唱会、酒店、租车、旅行团和旅行保险。";

const quoted = (wishes: string[]): string => wishes.map((wish) => `“${wish}”`).join("");

export const zh: Wording = {
  subject({ title, artist, from, to, city, date, endDate }) {
    const days = [date, endDate].filter(Boolean).join("至");
    const where = city ?? `${from ?? ""}${to ? `到${to}` : from ? "出发" : ""}`;
    const what = `${artist ?? ""}${title}`;
    return days || where ? `${days}${where}的${what}` : what;
  },
  best: (subject, item, rank) => `${subject}，${rank ? `${rank}的是` : "首选"}：${item}。`,
  sameAsBefore: (row) => `刚才那个（第${row}个）`,
  summary: (subject, summary) => `${subject}：${summary}。`,
  picked: (pick, item) => `按“${pick}”选了：${item}。`,
  nothing: (subject) => `没有找到符合条件的${subject}。`,
  noData: (subject) => `${subject}暂时没有数据。`,
  failed: (subject, reason) => `${subject}没有查到：${reason}。`,
  notDone: (reason) => `没有办成：${reason}。`,
  canceled: (subject) => `${subject}已停止查询。`,
  refused: (reason) => `${reason}。`,
  triedInstead: (changes) => `我换了个条件再查（${changes.join("，")}）。`,
  withChanges: "看中转方案",
  triedChanges: "所以改查了中转方案。",
  without: (labels) => `不限${labels.join("、")}`,
  switchTo: (value) => `改查${value}`,
  setting: (label, value) => `${label}改为${value}`,
  asking: (subject, question) => `好的，查${subject}。${question}`,
  relayed: (subject, question) => `${subject}：${question}`,
  askFor: (label) => `请告诉我${label}。`,
  impossibleDate: (said) => `日历上没有“${said}”这一天。`,
  unclearDate: (said) => `我拿不准“${said}”是哪一天。`,
  notHeld: "还没有下单：先看下面的结果，合适就说“订它”，或者告诉我序号。",
  holdStands: "刚才保留的订单还没有变。从下面选一个，我就用它换掉。",
  whatChanges:
    "订单还没有改动。我能改日期、班次、席别、房型和人数，告诉我改成什么就行。要换别的酒店、车或团，请先订新的，再让我退掉这一单。",
  notApplied: (wishes) => `这些要求我没能用上，结果未必符合：${quoted(wishes)}。`,
  leftOut: (wishes) => `这些要求我没能用上：${quoted(wishes)}。`,
  buyByLink: (titles) => `${titles.join("、")}不在这个订单里，需要从行程卡片上另行购买。`,
  atGate: (sum) => `行程总价里还有${sum}的景点门票，到现场购买，不在订单里。`,
  nothingHeld: "行程中的各项都没有占位。",
  replaceSoldOut: "换掉已售罄的项目",
  tryThese: "可以试试下面的建议。",
  sample: "以上班次、价格和余量是示例数据，不是真实信息。",
  largeParty: (most) => `超过${most}人的团队不能在线预订，请直接联系商家。`,
  onlySample: "我查的只是示例数据，它只覆盖国内主要城市和少数境外城市，不代表实际没有。",
  elsewhere: (links) => `可以到 ${links.join("、")} 查，条件已经填好。`,
  stopped: "已停止。",
  noAdvice: `这个问题我现在给不出可靠的回答。${ABLE}`,
  chat: {
    greeting: `你好，我是智途。${ABLE}想去哪儿？`,
    help: `${ABLE}一句话里可以问好几件事，比如“明天北京到上海的高铁，再看看上海的天气”。`,
    thanks: "不客气，祝旅途愉快！",
    dismissal: "好的，有需要再叫我。",
    "off-topic": `这个我帮不上忙。${ABLE}`,
  },
};
