import { AppError, isAppError } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import { VENDORS, type VendorId } from "../vendors";

const WORDS = {
  offline: { zh: "在离线模式下无法连接", en: "cannot be reached in offline mode" },
  unreachable: { zh: "暂时连不上", en: "could not be reached" },
  slow: { zh: "没有及时回复", en: "did not answer in time" },
  refused: { zh: "拒绝了本站的访问凭据", en: "refused this site's credentials" },
  limited: { zh: "的调用限额已用完", en: "has reached its limit on requests" },
  rejected: { zh: "拒绝了这个请求", en: "rejected the request" },
  broken: { zh: "返回了错误", en: "answered with an error" },
  garbled: { zh: "的回复无法识别", en: "sent a reply that could not be read" },
  changed: { zh: "的接口与本版本不兼容", en: "has an interface that this version cannot use" },
  paused: { zh: "连续出错，稍后才会重试", en: "keeps failing, and will be tried again shortly" },
  stopped: { zh: "的查询已取消", en: "was not waited for" },
} satisfies Record<string, Text>;
export type FaultKind = keyof typeof WORDS;

/**
 * A failure of an outside service. It never holds a URL or a reply's text, since either may repeat a key, so it is safe
 * to log, trace and show.
 */
export class ProviderFault extends AppError {
  constructor(
    readonly vendor: VendorId,
    readonly kind: FaultKind,
    /** The HTTP status, and the vendor's name for the error. */
    readonly reply: { status?: number; code?: string } = {},
  ) {
    const { name } = VENDORS[vendor];
    const detail = [reply.status, reply.code].filter(Boolean).join(" ");
    super("provider_failed", {
      zh: `${name} ${WORDS[kind].zh}${detail && `（${detail}）`}`,
      en: `${name} ${WORDS[kind].en}${detail && ` (${detail})`}`,
    });
  }
}

export function isProviderFault(error: unknown): error is ProviderFault {
  return isAppError(error) && "vendor" in error;
}
