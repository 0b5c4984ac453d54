// Every failure of a desk route passes through here, so the Chinese desk never shows one in English.
import { z } from "zod";
import type { AppError, ErrorCode } from "@/lib/platform/errors";
import { hasHan, isHan } from "@/lib/platform/text/is-han";

/** For a failure that has no Chinese words of its own. No form at the desk should lead to one. */
const BY_CODE: Record<ErrorCode, string> = {
  invalid_request: "提交的内容无法处理。请刷新页面后再试",
  unauthenticated: "请重新登录",
  forbidden: "没有权限这样做",
  not_found: "没有找到，可能已经删除了",
  in_use: "正被其他程序占用，请稍后再试",
  conflict: "内容刚刚有变动。请刷新页面后再试",
  sold_out: "已售罄",
  too_large: "提交的内容太大",
  too_many: "操作太频繁，请稍后再试",
  invalid_setting: "服务器的配置有误。请在设置页检查各项服务",
  provider_failed: "外部服务出错了。请在设置页检查各项服务",
  unavailable: "服务暂时不可用，请稍后再试",
};

/** What the desk's forms call each field, and after a "|" what it must look like. */
const FIELDS: Record<string, string> = {
  about: "简介",
  address: "地址",
  adultFrom: "成人起始年龄",
  amount: "金额",
  answer: "回答",
  available: "余量",
  balanceDays: "尾款天数",
  bornOn: "出生日期",
  capacity: "可住人数",
  childFrom: "儿童起始年龄",
  childPrice: "儿童价",
  children: "儿童年龄",
  closes: "结束时间|时间，如 18:00",
  code: "编号",
  colour: "颜色|色值，如 #0f766e",
  contact: "联系方式",
  "contact.phone": "电话|有效的电话号码",
  count: "数量",
  country: "签发国家|两个字母的国家代码",
  currency: "币种|三个字母的货币代码",
  date: "日期",
  day: "日期",
  days: "日期",
  deposit: "定金",
  document: "证件号码| 5 到 24 位字母和数字",
  email: "邮箱|有效的邮箱地址",
  endDate: "结束日期",
  expiresOn: "有效期",
  extras: "附加项",
  familyName: "姓|与证件一致的拉丁字母",
  fares: "票种",
  fees: "退改规则",
  from: "开始日期",
  gender: "性别",
  givenName: "名|与证件一致的拉丁字母",
  hours: "营业时间",
  hoursBefore: "提前的时间",
  infantPrice: "婴幼儿价",
  kind: "类别",
  lapseHours: "付款时限",
  lines: "要取消的内容",
  minutes: "保留时间",
  name: "名称",
  note: "备注",
  opens: "开始时间|时间，如 09:00",
  page: "页码",
  paid: "已收款",
  paymentInstructions: "付款说明",
  percent: "比例",
  phone: "电话|以 + 和国家区号开头的号码",
  photos: "照片",
  price: "价格",
  product: "产品",
  programme: "行程",
  question: "问题",
  q: "搜索的文字",
  reason: "原因",
  schedules: "班期",
  supplierOrderId: "供应商订单号|供应商给出的编号",
  text: "内容",
  timeZone: "时区",
  title: "名称",
  to: "结束日期",
  travelFrom: "出行日期",
  travelTo: "出行日期",
  travellers: "出行人",
  "travellers.name": "姓名",
  units: "名额",
  visitMinutes: "游览时长",
  wechat: "微信",
  weekdays: "星期",
  zone: "时区",
};

const FORMATS: Record<string, string> = { email: "有效的邮箱地址", date: "有效的日期", url: "完整的网址" };
const MOST_ISSUES = 3;

export function inChinese(error: AppError): string {
  const own = error.say("zh");
  // The words of a schema may quote what was typed, so a Chinese character in them proves nothing.
  if (!(error.cause instanceof z.core.$ZodError)) return hasHan(own) ? own : BY_CODE[error.code];
  return [...new Set(error.cause.issues.map(describeIssue))].slice(0, MOST_ISSUES).join("；");
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const { path } = issue;
  const key = path.findLast((part) => typeof part === "string" && Object.hasOwn(FIELDS, part));
  const isPerson = path[0] === "travellers" || path[0] === "passengers";
  const named = FIELDS[`${String(path[0])}.${String(key)}`] ?? FIELDS[String(key)] ?? "提交的内容";
  const [label, shape] = named.split("|");
  const at = path.find((part) => typeof part === "number");
  const place = at === undefined ? "" : `第 ${at + 1} ${isPerson ? "位" : "项"}的`;
  // Sums travel in minor units, so their limits would mean nothing to the reader.
  const isSum = /amount|paid|deposit|price/i.test(String(key));
  return `${place}${label}${whatIsWrong(issue, isSum, shape)}`;
}

function whatIsWrong(issue: z.core.$ZodIssue, isSum: boolean, shape?: string): string {
  switch (issue.code) {
    case "too_small":
      if (issue.origin === "string") return issue.minimum > 1 ? `至少要 ${issue.minimum} 个字` : "不能为空";
      if (issue.origin === "array") return `至少要有 ${issue.minimum} 项`;
      if (isSum) return issue.minimum > 0 || !issue.inclusive ? "须大于零" : "不能是负数";
      return `${issue.inclusive ? "不能小于" : "须大于"} ${issue.minimum}`;
    case "too_big":
      if (issue.origin === "string") return `不能超过 ${issue.maximum} 个字`;
      if (issue.origin === "array") return `最多 ${issue.maximum} 项`;
      return isSum ? "太大了" : `${issue.inclusive ? "不能大于" : "须小于"} ${issue.maximum}`;
    case "invalid_type":
      return issue.expected === "int" ? "须是整数" : issue.expected === "number" ? "须是数字" : "没有填写，或填写有误";
    case "invalid_value":
      return "不在可选范围内";
    default: {
      if (issue.code === "custom" && isHan(issue.message)) return `：${issue.message}`;
      const wanted = shape ?? (issue.code === "invalid_format" ? FORMATS[issue.format] : undefined);
      return wanted ? `须是${wanted}` : "填写有误";
    }
  }
}
