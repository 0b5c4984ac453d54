// Stripe and Alipay on loopback, with the state that a real one keeps. Neither uses its maker's SDK.
import { generateKeyPairSync, sign, verify } from "node:crypto";
import { standIn } from "./stand-in";

export { stripe } from "./stripe";

const newKeys = () => generateKeyPairSync("rsa", { modulusLength: 2048 });
let keys: Record<"shop" | "alipay", ReturnType<typeof newKeys>>;

const signed = (text, key) => sign("sha256", Buffer.from(text), key).toString("base64");
const canonical = (fields) =>
  Object.keys(fields)
    .sort()
    .map((name) => `${name}=${fields[name]}`)
    .join("&");

/** A stand-in for Alipay, which checks the signature of every request and signs every reply. */
export async function alipay() {
  keys ??= { shop: newKeys(), alipay: newKeys() };
  const [APP_ID, SELLER_ID] = ["2021000000000001", "2088000000000001"];
  const [trades, refunds] = [new Map(), new Map()];
  const success = (fields = {}) => ({ code: "10000", msg: "Success", ...fields });
  const failure = (sub_code) => ({ code: "40004", msg: "Business Failed", sub_code, sub_msg: "业务失败" });

  function read(url, form = {}) {
    const { sign: signature, ...fields } = { ...Object.fromEntries(new URL(url).searchParams), ...form };
    const isSigned = verify(
      "sha256",
      Buffer.from(canonical(fields)),
      keys.shop.publicKey,
      Buffer.from(signature, "base64"),
    );
    return isSigned && fields.app_id === APP_ID ? { ...fields, ...JSON.parse(fields.biz_content) } : undefined;
  }

  function answer({ method, out_trade_no, trade_no, out_request_no, refund_amount }) {
    const trade = trades.get(out_trade_no ?? trade_no.slice(1));
    if (!trade) return failure("ACQ.TRADE_NOT_EXIST");
    if (method === "alipay.trade.query") return success(trade);
    if (method === "alipay.trade.close") {
      if (trade.trade_status !== "WAIT_BUYER_PAY") return failure("ACQ.TRADE_STATUS_ERROR");
      trade.trade_status = "TRADE_CLOSED";
      return success();
    }
    const isMade = refunds.has(out_request_no);
    if (method !== "alipay.trade.refund") return success(isMade ? { refund_status: "REFUND_SUCCESS" } : {});
    if (gateway.refundFault) return failure(gateway.refundFault);
    refunds.set(out_request_no, refund_amount);
    return success({ fund_change: isMade ? "N" : "Y" });
  }

  const service = await standIn(({ url, body }, response) => {
    const request = read(url, body);
    const reply = JSON.stringify(request ? answer(request) : { ...failure("isv.invalid-signature"), code: "40002" });
    const name = `${url.searchParams.get("method").replaceAll(".", "_")}_response`;
    response.end(`{"${name}":${reply},"sign":"${signed(reply, keys.alipay.privateKey)}"}`);
  });

  /** The buyer opens the pay page and signs in. Only then does Alipay create the trade. */
  function visit(url, trade_status = "WAIT_BUYER_PAY") {
    const { out_trade_no, total_amount } = read(url);
    if (trades.get(out_trade_no)?.trade_status === "TRADE_CLOSED") throw new Error("That trade is closed");
    trades.set(out_trade_no, { out_trade_no, trade_no: `T${out_trade_no}`, total_amount, trade_status });
    return trades.get(out_trade_no);
  }

  const gateway = {
    ...service,
    // The keys have no PEM header, which is how Alipay's own tools show them.
    settings: {
      ALIPAY_APP_ID: APP_ID,
      ALIPAY_SELLER_ID: SELLER_ID,
      ALIPAY_PRIVATE_KEY: keys.shop.privateKey.export({ type: "pkcs8", format: "der" }).toString("base64"),
      ALIPAY_PUBLIC_KEY: keys.alipay.publicKey.export({ type: "spki", format: "der" }).toString("base64"),
      ALIPAY_URL: `${service.url}/gateway.do`,
    },
    keys,
    refunds,
    refundFault: undefined,
    read,
    visit,
    pay: (url) => visit(url, "TRADE_SUCCESS"),
    notice(trade, key = keys.alipay.privateKey) {
      const fields = { app_id: APP_ID, seller_id: SELLER_ID, subject: "订单 100% + 1", ...trade };
      const body = String(new URLSearchParams({ ...fields, sign_type: "RSA2", sign: signed(canonical(fields), key) }));
      return { gateway: "alipay", body, headers: { "content-type": "application/x-www-form-urlencoded" } };
    },
  };
  return gateway;
}
