import type { Config } from "@/lib/platform/config";
import { messageOf } from "@/lib/platform/errors";
import type { Text } from "@/lib/platform/locale";
import { findGateway } from "@/lib/travel/payments";
import type { Gateway } from "@/lib/travel/payments/gateway";
import { causeOf, examine, type Finding, fault, off } from "./finding";

const GATEWAYS = [
  { id: "stripe", subject: { zh: "Stripe", en: "Stripe" }, key: "STRIPE_SECRET_KEY", all: "STRIPE_*" },
  { id: "alipay", subject: { zh: "支付宝", en: "Alipay" }, key: "ALIPAY_APP_ID", all: "ALIPAY_*" },
] as const;

/** Makes one call to each gateway that is set up. No money moves. */
export function examinePayments(config: Config): (Finding | Promise<Finding>)[] {
  const findings = GATEWAYS.filter(({ key }) => config[key]).map(({ id, subject, all }) => {
    const gateway = findGateway({ config, now: () => new Date() }, id);
    if (!gateway) return off(subject, { zh: "OFFLINE=1 时不在线收款。", en: "It takes no payment while OFFLINE=1." });
    return examine(subject, () => tryGateway(config, gateway, all));
  });
  if (findings.length > 0) return findings;
  const subject = { zh: "在线支付", en: "online payment" };
  return [
    off(subject, {
      zh: "可设置 Stripe 或支付宝，见 docs/payments.md。",
      en: "To set up Stripe or Alipay, see docs/payments.md.",
    }),
  ];
}

async function tryGateway({ PUBLIC_URL }: Config, gateway: Gateway, settings: string): Promise<Text> {
  await gateway.check().catch((error: unknown) => {
    throw fault({
      zh: `调用失败（${causeOf(error).zh}）。请检查 ${settings}。`,
      en: `A call failed (${messageOf(error)}). Check ${settings}.`,
    });
  });
  if (!PUBLIC_URL) {
    throw fault({
      zh: "密钥可用，但付款人和付款通知都回不到本站。请设置 PUBLIC_URL。",
      en: "The keys work, but neither payers nor notices can find their way back. Set PUBLIC_URL.",
    });
  }
  return gateway.isTest
    ? {
        zh: "测试模式：测试付款也会把真实订单记为已付。",
        en: "In test mode: a test payment marks a real order as paid.",
      }
    : { zh: "密钥可用。", en: "The keys work." };
}
