const ZH_ACT =
  "(?:预[订定约留]|[订定](?![位期])|购买|买|出票|下单|锁定|锁座|占座|保留|支付|付款|扣款|改签|退票|取消|投保|抢到)";
const ZH_FOR_YOU = "(?:[为帮给替][您你]们?)";
const EN_DONE =
  "(?:booked|reserved|purchased|bought|ordered|secured|ticketed|held|confirmed|paid|cancell?ed|refunded|issued)";

/** Ways of saying that something has been, or is being, booked, paid or cancelled. */
const CLAIMS = [
  `(?:已经?|正在|成功|这就|马上)${ZH_FOR_YOU}?(?:成功|完成|确认)?(?:[把将].{1,20})?${ZH_ACT}`,
  `${ZH_FOR_YOU}${ZH_ACT}了`,
  `${ZH_ACT}(?:[好到上妥][了啦]|成功|完成|完毕|已)`,
  "订单(?:号|已|编号)|已经?(?:确认|搞定|办妥|安排好)|确认号",
  `(?<!\\b(?:be|fully|not|often|usually|is held|are held) )\\b${EN_DONE}\\b(?! (?:at|in advance|online|ahead))`,
  `\\b(?:i|we)(?:'ve| have)? (?:\\w+ )?${EN_DONE}\\b`,
  "\\b(?:i|we)(?:'ll|'m|'re| will| am| are)(?: now)? (?:book|reserv|purchas|buy|hold)",
  "\\b(?:booking|reservation|order|confirmation|purchase) (?:number|code|reference|id|is|was|has|went|complete|succe)",
  "\\b(?:made|placed|completed) (?:the|your|an?) (?:booking|reservation|order|purchase)",
  "\\byou(?:'re| are) all set\\b",
].map((pattern) => new RegExp(pattern));

/** Only code speaks of orders, so a model may make no such claim. Takes normalised text. */
export function claimsBooking(text: string): boolean {
  return CLAIMS.some((claim) => claim.test(text));
}
