import { createPrivateKey, createPublicKey } from "node:crypto";
import type { AlipaySdk, AlipaySdkCommonResult } from "alipay-sdk";
import { z } from "zod";
import type { Config } from "@/lib/platform/config";
import { fromMajor, type Money, toMajor } from "@/lib/platform/money";
import { inZone, minutes } from "@/lib/platform/time";
import type { CheckoutReport, Gateway, KnownCheckout } from "./gateway";

const SUCCESS = "10000";
const REFUSED = "40004";
const NO_TRADE = "ACQ.TRADE_NOT_EXIST";
/** Error codes after which, by Alipay's docs, the refund may have been made all the same. */
const UNSURE = /SYSTEM_ERROR|unknow/i;
/** Allows for a difference between our clock and Alipay's. */
const GRACE_MS = minutes(2);

const Trade = z.object({
  out_trade_no: z.string(),
  trade_no: z.string(),
  trade_status: z.enum(["WAIT_BUYER_PAY", "TRADE_CLOSED", "TRADE_SUCCESS", "TRADE_FINISHED"]),
  total_amount: z.coerce.number(),
  trans_currency: z.string().default("CNY"),
});

function reportTrade(fields: unknown): CheckoutReport {
  const { out_trade_no: id, trade_no, trade_status, total_amount, trans_currency } = Trade.parse(fields);
  const names = { about: "checkout", id, sessionId: id } as const;
  if (trade_status === "WAIT_BUYER_PAY") return { ...names, state: "open" };
  if (trade_status === "TRADE_CLOSED") return { ...names, state: "closed" };
  return { ...names, state: "paid", amount: fromMajor(total_amount, trans_currency), chargeId: trade_no };
}

const yuan = (money: Money): string => toMajor(money).toFixed(2);
const beijingTime = (instant: Date): string => inZone(instant, "Asia/Shanghai").slice(0, 19).replace("T", " ");
const reasonOf = ({ code, msg, sub_code, sub_msg }: AlipaySdkCommonResult): string =>
  `${sub_msg ?? msg} (${sub_code ?? code})`;

export function alipayGateway(config: Config, now: () => Date): Gateway {
  const { ALIPAY_APP_ID: appId = "", ALIPAY_PRIVATE_KEY: ours = "", ALIPAY_PUBLIC_KEY: theirs = "" } = config;

  async function client(): Promise<AlipaySdk> {
    const { AlipaySdk: Sdk } = await import("alipay-sdk");
    return new Sdk({
      appId,
      keyType: "PKCS8",
      privateKey: String(createPrivateKey(ours).export({ type: "pkcs8", format: "pem" })).trim(),
      alipayPublicKey: String(createPublicKey(theirs).export({ type: "spki", format: "pem" })).trim(),
      gateway: config.ALIPAY_URL,
      timeout: config.PROVIDER_TIMEOUT_MS,
      camelcase: false,
    });
  }

  /** Calls Alipay with a Beijing timestamp, since the SDK would use this machine's local time. */
  async function call(method: string, bizContent: object): Promise<AlipaySdkCommonResult> {
    return (await client()).exec(method, { bizContent, timestamp: beijingTime(now()) }, { validateSign: true });
  }

  async function ask({ id, expiresAt }: KnownCheckout): Promise<CheckoutReport> {
    const reply = await call("alipay.trade.query", { out_trade_no: id });
    if (reply.code === SUCCESS) return reportTrade(reply);
    if (reply.sub_code !== NO_TRADE) throw new Error(reasonOf(reply));
    // A trade exists only once the buyer has signed in or scanned, which they can still do until the checkout expires.
    const isOver = now().getTime() > expiresAt.getTime() + GRACE_MS;
    return { about: "checkout", id, sessionId: id, state: isOver ? "closed" : "open" };
  }

  return {
    id: "alipay",
    isTest: new URL(config.ALIPAY_URL).hostname.endsWith(".alipaydev.com"),
    receipt: "success",
    takes: (currency) => currency === "CNY",
    ask,

    async open({ id, amount, title, isPhone, expiresAt, returnUrl, noticeUrl }) {
      const trade = {
        out_trade_no: id,
        total_amount: yuan(amount),
        subject: title,
        time_expire: beijingTime(expiresAt),
      };
      const product = isPhone
        ? { product_code: "QUICK_WAP_WAY", quit_url: returnUrl }
        : { product_code: "FAST_INSTANT_TRADE_PAY" };
      const url = (await client()).pageExecute(isPhone ? "alipay.trade.wap.pay" : "alipay.trade.page.pay", "GET", {
        bizContent: { ...trade, ...product },
        timestamp: beijingTime(now()),
        returnUrl,
        notifyUrl: noticeUrl,
      });
      return { url, sessionId: id };
    },

    async close(checkout) {
      const { id } = checkout;
      const { code } = await call("alipay.trade.close", { out_trade_no: id });
      return code === SUCCESS ? { about: "checkout", id, sessionId: id, state: "closed" } : ask(checkout);
    },

    async refund({ id, chargeId, amount }) {
      const names = { trade_no: chargeId, out_request_no: id };
      const report = { about: "refund", id, amount } as const;
      const reply = await call("alipay.trade.refund", { ...names, refund_amount: yuan(amount) });
      if (reply.code === SUCCESS && reply.fund_change === "Y") return { ...report, state: "done" };

      // Alipay refunds once for each request number. A repeat moves no money and may be refused, so ask for the
      // outcome.
      const found = await call("alipay.trade.fastpay.refund.query", names);
      if (found.refund_status === "REFUND_SUCCESS") return { ...report, state: "done" };
      if (found.code !== SUCCESS && found.sub_code !== NO_TRADE) throw new Error(reasonOf(found));
      const isRefused = reply.code === REFUSED && !UNSURE.test(reply.sub_code ?? "");
      return isRefused ? { ...report, state: "failed", reason: reasonOf(reply) } : { ...report, state: "pending" };
    },

    async readNotice(body) {
      const fields = Object.fromEntries(new URLSearchParams(body.toString()));
      const isSigned = fields.sign_type === "RSA2" && (await client()).checkNotifySignV2(fields);
      if (!isSigned) throw new Error("Its signature is not that of ALIPAY_PUBLIC_KEY");
      // The sandbox has its own application ids and keys, so this check also tells test from live.
      if (fields.app_id !== appId) throw new Error("Its application is not ALIPAY_APP_ID");
      if (fields.seller_id !== config.ALIPAY_SELLER_ID) throw new Error("Its seller is not ALIPAY_SELLER_ID");
      return fields.trade_status ? reportTrade(fields) : undefined;
    },

    async check() {
      await ask({ id: "doctor", sessionId: "doctor", expiresAt: now() });
    },
  };
}
