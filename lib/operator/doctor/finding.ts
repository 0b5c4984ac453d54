import { AppError, causesOf, isAppError, messageOf } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import { hasHan } from "@/lib/platform/text/is-han";

export interface Finding {
  /** What was tested. */
  subject: Text;
  /** `off` is a part that is not configured, which is no fault. */
  state: "ok" | "off" | "fault";
  /** What was found and, for a fault, what to fix. */
  detail: Text;
}

/** Runs one test. If it returns, its words describe a pass. If it throws, the error describes the fault. */
export async function examine(subject: Text, test: () => Promise<Text>): Promise<Finding> {
  try {
    return { subject, state: "ok", detail: await test() };
  } catch (error) {
    return faulty(subject, error);
  }
}

/** The finding for a part that is not configured. */
export function off(subject: Text, detail: Text): Finding {
  return { subject, state: "off", detail };
}

export function faulty(subject: Text, error: unknown): Finding {
  return { subject, state: "fault", detail: causeOf(error) };
}

/** Chinese for the errors of libraries and services, which are recognised by their usual codes and words. */
const CAUSES: [RegExp, string][] = [
  [/OFFLINE/, "离线模式下不能连接"],
  [/ENOTFOUND|EAI_AGAIN/, "找不到这个域名"],
  [/ECONNREFUSED/, "连接被拒绝"],
  [/certificate|\bTLS\b|SSL/i, "加密连接或证书有问题"],
  [
    /\b(?:40[13]|53[05])\b|EAUTH|NOAUTH|WRONGPASS|unauthori[sz]ed|authentication|api.key|signature/i,
    "账号、密码或密钥不被接受",
  ],
  [/\b429\b|quota|rate.limit/i, "调用限额已用完"],
  [/\b404\b/, "这个地址不存在"],
  [/TIME(?:D ?)?OUT|timed out/i, "没有及时回复"],
  [/ECONN|EPIPE|UNREACH|fetch failed|connect/i, "连接不上"],
  [/\b(?:HTTP|status) 5\d\d\b/i, "对方的服务器出错了"],
];

/**
 * An error in both languages. The English is the library's or service's own message, which the desk shows on request.
 */
export function causeOf(error: unknown): Text {
  const en = messageOf(error);
  if (isAppError(error) && hasHan(error.say("zh"))) return { zh: error.say("zh"), en };
  const said = causesOf(error)
    .map((cause) => `${Object(cause).code} ${cause.message}`)
    .join(" ");
  return { zh: CAUSES.find(([sign]) => sign.test(said))?.[1] ?? "出错了，详见原始信息", en };
}

/** What a test throws to say what to fix. */
export function fault(words: Text): AppError {
  return new AppError("invalid_setting", words);
}
