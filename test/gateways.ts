// Stripe and Alipay on loopback, with the state that a real one keeps. Neither uses its maker's SDK.
import { createHmac, generateKeyPairSync, sign, verify } from "node:crypto";
import { json, standIn } from "./stand-in";

const WEBHOOK_SECRET = "whsec_made_for_the_test";

/** Its pay page has one button, which pays and goes back to the shop. No notice is sent unless a test sends it. */
export async function stripe(now = () => new Date()) {
  const [sessions, refunds, replies] = [[], [], new Map()];
  const refuse = (message, code?, status = 400) => [
    { error: { type: "invalid_request_error", message, code } },
    status,
  ];

  function pay(session = sessions.at(-1)) {
    if (session.status === "expired") throw new Error("That session has expired");
    return Object.assign(session, { status: "complete", payment_status: "paid", payment_intent: `pi_${session.id}` });
  }

  function answer({ url, body }) {
    const [, , resource, ...rest] = url.pathname.replace("checkout/", "").split("/");
    const found = (resource === "sessions" ? sessions : refunds).find(({ id }) => id === rest[0]);
    if (rest[0] && !found) return refuse("No such object", "resource_missing", 404);
    if (rest[1] === "expire" && found.status !== "open") return refuse("Only an open session can be expired");
    if (rest[1] === "expire") found.status = "expired";
    if (found) return [found];
    const intent = body?.payment_intent ?? url.searchParams.get("payment_intent");
    const own = refunds.filter(({ payment_intent }) => payment_intent === intent);
    if (!body) return [{ object: "list", data: own, has_more: false }];
    return resource === "sessions" ? [newSession(body)] : newRefund(body, own);
  }

  function newSession(form) {
    const id = `cs_${sessions.length + 1}`;
    sessions.push({
      id,
      object: "checkout.session",
      status: "open",
      payment_status: "unpaid",
      payment_intent: null,
      client_reference_id: form.client_reference_id,
      amount_total: Number(form["line_items[0][price_data][unit_amount]"]),
      currency: form["line_items[0][price_data][currency]"],
      success_url: form.success_url,
      url: `${service.url}/pay/${id}`,
    });
    return sessions.at(-1);
  }

  function newRefund(form, earlier) {
    const { amount_total, currency } = sessions.find(({ id }) => `pi_${id}` === form.payment_intent);
    const gone = earlier.filter(({ status }) => status !== "failed").reduce((sum, { amount }) => sum + amount, 0);
    if (gone + Number(form.amount) > amount_total) return refuse("Refund amount is greater than unrefunded amount");
    refunds.push({
      id: `re_${refunds.length + 1}`,
      object: "refund",
      status: gateway.refundStatus,
      amount: Number(form.amount),
      currency,
      payment_intent: form.payment_intent,
      metadata: { smartvoyage_refund: form["metadata[smartvoyage_refund]"] },
    });
    return [refunds.at(-1)];
  }

  const service = await standIn((call, response) => {
    const [, first, id, action] = call.url.pathname.split("/");
    if (first !== "v1") {
      const session = sessions.find((one) => one.id === id);
      if (action) return response.writeHead(303, { location: pay(session).success_url }).end();
      const page = `<title>Pay</title><a href="/pay/${id}/now">Pay ${session?.amount_total} ${session?.currency}</a>`;
      return response.writeHead(200, { "content-type": "text/html" }).end(page);
    }
    if (call.headers.authorization !== "Bearer sk_test_123")
      return json(response, ...refuse("Invalid API Key", "", 401));
    const key = call.headers["idempotency-key"] ?? Symbol();
    replies.set(key, replies.get(key) ?? structuredClone(answer(call)));
    json(response, ...replies.get(key));
  });

  const gateway = {
    ...service,
    settings: { STRIPE_SECRET_KEY: "sk_test_123", STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET, STRIPE_URL: service.url },
    sessions,
    refunds,
    refundStatus: "succeeded",
    pay,
    /** As Stripe does after a day. */
    forgetKeys: () => replies.clear(),
    notice(type, object, { secret = WEBHOOK_SECRET, at = now(), ...changes } = {}) {
      const body = JSON.stringify({
        id: "evt_1",
        object: "event",
        type,
        livemode: false,
        data: { object },
        ...changes,
      });
      const time = Math.floor(at.getTime() / 1000);
      const signature = createHmac("sha256", secret).update(`${time}.${body}`).digest("hex");
      return { gateway: "stripe", body, headers: { "stripe-signature": `t=${time},v1=${signature}` } };
    },
  };
  return gateway;
}

const newKeys = () => generateKeyPairSync("rsa", { modulusLength: 2048 });
let keys: Record<"shop" | "alipay", ReturnType<typeof newKeys>>;

const signed = (text, key) => sign("sha256", Buffer.from(text), key).toString("base64");
const canonical = (fields) =>
  Object.keys(fields)
    .sort()
    .map((name) => `${name}=${fields[name]}`)
    .join("&");

/** It checks the signature of every request, and signs every reply. */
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

  /** The buyer signs in at an address to pay at, which is what makes the trade. */
  function visit(url, trade_status = "WAIT_BUYER_PAY") {
    const { out_trade_no, total_amount } = read(url);
    if (trades.get(out_trade_no)?.trade_status === "TRADE_CLOSED") throw new Error("That trade is closed");
    trades.set(out_trade_no, { out_trade_no, trade_no: `T${out_trade_no}`, total_amount, trade_status });
    return trades.get(out_trade_no);
  }

  const gateway = {
    ...service,
    // Bare, as Alipay's own tools show them.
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
