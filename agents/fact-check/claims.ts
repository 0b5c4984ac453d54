// Finds what a model may never say, true or not: that something is booked, a contact, a link. Each function takes
// normalised text.

const ZH_ACT =
  "(?:预[订定约留]|[订定](?![位期单])|购买|买|出票|下单|锁定|锁座|占座|保留|支付|付款|扣款|改签|退票|退款|退订|取消|投保|抢到)";
const ZH_FOR_YOU = "(?:[为帮给替][您你]们?)";
const EN_DONE =
  "(?:booked|reserved|purchased|bought|ordered|secured|ticketed|held|on hold|confirmed|paid|cancell?ed|refunded|issued|released|rebooked|charged)";
const EN_IS =
  "(?:'s|'re| is| are| was| were| has been| have been|'s been|'ve been| got)(?: (?:now|all|already|successfully|just))*";
const EN_THING =
  "(?:it|that|this|they|both|everything|you|your(?: [\\w'-]+){1,4}|(?:the|this|that|both) (?:[\\w'-]+ ){0,2}(?:order|booking|reservation|hold|seats?|tickets?|rooms?|trip|flights?|trains?|hotel|tour|payment|deposit|refund)|[a-z]{1,2}\\d{1,4}|sv-\\w+)";

/** Ways of saying that something has been, or is being, booked, paid, canceled or refunded. */
const CLAIMS = [
  `(?:已经?|正在|成功|这就|马上)${ZH_FOR_YOU}?(?:成功|完成|确认)?(?:[把将].{1,20})?${ZH_ACT}(?![好过]?的)`,
  `${ZH_FOR_YOU}${ZH_ACT}了`,
  `${ZH_ACT}(?:[好到上妥][了啦]|成功|完成|完毕|已)(?!以?后|之后|的|再|率)`,
  "订单已|(?:订单号|订单编号|确认号) ?[是为:]|已经?(?:确认|搞定|办妥|付清|到账)",
  `\\b${EN_THING}${EN_IS} ${EN_DONE}\\b(?! (?:in|at|every|each|on (?:the )?(?:arrival|day|spot)|annually|online|ahead|separately|out|up|through|by|per|elsewhere|if|when|unless|once|only|after|within)\\b)`,
  `^\\W*(?:(?:all|done|successfully|payment|order|booking|seats?|tickets?|rooms?)\\W+)*${EN_DONE}(?:\\W*$|[!:]| (?:it|your|the|for you|\\d))`,
  `\\b(?:i|we)(?:'ve| have)? (?:(?!not|never|you|can|know|see|think|underst)\\w+ ){0,4}${EN_DONE}\\b`,
  "\\b(?:i|we)(?:'ll|'m|'re| will| am| are)(?: now)? (?:book|reserv|purchas|buy|hold|cancel|refund)",
  "\\b(?:booking|reservation|order|confirmation|purchase|payment) (?:(?:number|code|reference|id)(?::| is)|went through|(?:is |was )?(?:complete|succe|received))",
  "\\b(?:made|placed|completed) (?:the|your|an?) (?:booking|reservation|order|purchase|hold)",
  "\\byou(?:'re| are) all set\\b",
  // A model may not promise an alert either, since only a `watch` step sets one.
  "\\bi(?:'ll| will) (?:alert|notify|remind|email|let you know|keep an eye)|\\bi(?:'ve| have)? set (?:up )?(?:an?|the|your) (?:\\w+ )?alert",
  `我会.{0,6}(?:提醒|通知)[您你]|已经?${ZH_FOR_YOU}?设[置好].{0,4}提醒`,
].map((pattern) => new RegExp(pattern));

/** What follows one of these is supposed or denied, and not claimed. */
const UNREAL =
  /\b(?:if|once|when|until|unless|after|before|whether|nothing|none|no|say the word|tell me|let me know)\b(?!,| problem| worries)|如果|要是|一旦|假如|若|是否|[没未]有?(?!问题)|不能|无法/;

/** "If you book it, the seats are held" tells how things work. */
const HOW_IT_WORKS = /^(?:if|once|when|after) you\b(?!.*\b(?:i|we|been|already|now|was|were)\b)/;

export function claimsBooking(text: string): boolean {
  if (HOW_IT_WORKS.test(text)) return false;
  return text.split(/[,;，；—]/).some((clause) =>
    CLAIMS.some((claim) => {
      const at = claim.exec(clause)?.index;
      return at !== undefined && !UNREAL.test(clause.slice(0, at));
    }),
  );
}

/**
 * A phone or account number of eight digits or more. Short public numbers, such as 12306 or 110, are general knowledge.
 */
const PHONE_OR_ACCOUNT =
  /(?<![\d:.-])(?!20\d\d-\d\d-\d\d|\d{1,5}-\d{1,5}(?![\d-]))\+?\d(?:[ ()-]{0,2}\d){7,}(?![\d:])/g;
const HANDLE =
  /[\w.+-]+@[\w-]+\.\w|(?:微信号?|支付宝(?:账号)?|公众号|qq号?|wechat(?: id)?|alipay(?: id)?|whatsapp) ?(?:[:是为]|is)? ?\**[a-z]+[\d_][\w-]*|(?:微信号|wechat id|微信:|wechat:) ?[:是为]? ?\**[a-z]|\biban\b|(?:转账|汇款|打款)[到至给]|\b(?:wire|transfer|send) (?:the )?(?:money|payment|deposit) to\b/;

export const digitsOf = (text: string): string => text.replace(/\D/g, "");

/** Whether the text gives a way to reach or pay someone, other than the `known` phone numbers. */
export function hasContact(text: string, known: string[] = []): boolean {
  const numbers = (text.match(PHONE_OR_ACCOUNT) ?? []).map(digitsOf);
  return HANDLE.test(text) || numbers.some((number) => !known.some((phone) => phone.endsWith(number)));
}

export const withoutPhones = (text: string): string => text.replace(PHONE_OR_ACCOUNT, " ");

const LINK = /https?:|www\.|\]\(|\]:|!\[|<\/?[a-z!]|\b[a-z\d-]+\.(?:com|cn|net|org|io|gov|co|me|app|xyz|top|info|ly)\b/;

export const hasLink = (text: string): boolean => LINK.test(text);
