// Stripe on loopback, with the state that the real one keeps. It does not use Stripe's SDK.
import { createHmac } from "node:crypto";
import { type Call, json, standIn } from "./stand-in";

type Form = Record<string, string>;
type Answer = [body: unknown, status?: number];

export interface Session {
  id: string;
  object: string;
  status: string;
  payment_status: string;
  payment_intent: string | null;
  client_reference_id?: string;
  amount_total: number;
  currency?: string;
  success_url?: string;
  url: string;
}

interface Refund extends Pick<Session, "id" | "object" | "status" | "currency"> {
  amount: number;
  payment_intent?: string;
  metadata: object;
}

const WEBHOOK_SECRET = "whsec_made_for_the_test";

/**
 * A stand-in for Stripe, whose pay page has one button, which pays and goes back to the shop. No notice is sent
 * unless a test sends it.
 */
export async function stripe(now = () => new Date()) {
  const [sessions, refunds, replies] = [[] as Session[], [] as Refund[], new Map<unknown, Answer>()];
  const refuse = (message: string, code?: string, status = 400): Answer => [
    { error: { type: "invalid_request_error", message, code } },
    status,
  ];

  function pay(session = sessions.at(-1) as Session): Session {
    if (session.status === "expired") throw new Error("That session has expired");
    return Object.assign(session, { status: "complete", payment_status: "paid", payment_intent: `pi_${session.id}` });
  }

  function answer({ url, body: given }: Call): Answer {
    const body = given as Form | undefined;
    const [, , resource, ...rest] = url.pathname.replace("checkout/", "").split("/");
    const found = [...(resource === "sessions" ? sessions : refunds)].find(({ id }) => id === rest[0]);
    if (rest[0] && !found) return refuse("No such object", "resource_missing", 404);
    if (rest[1] === "expire" && found?.status !== "open") return refuse("Only an open session can be expired");
    if (rest[1] === "expire" && found) found.status = "expired";
    if (found) return [found];
    const intent = body?.payment_intent ?? url.searchParams.get("payment_intent");
    const own = refunds.filter(({ payment_intent }) => payment_intent === intent);
    if (!body) return [{ object: "list", data: own, has_more: false }];
    return resource === "sessions" ? [newSession(body)] : newRefund(body, own);
  }

  function newSession(form: Form) {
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

  function newRefund(form: Form, earlier: Refund[]): Answer {
    const { amount_total, currency } = sessions.find(({ id }) => `pi_${id}` === form.payment_intent) as Session;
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
    const reply = replies.get(key) ?? structuredClone(answer(call));
    replies.set(key, reply);
    json(response, ...reply);
  });

  const gateway = {
    ...service,
    settings: { STRIPE_SECRET_KEY: "sk_test_123", STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET, STRIPE_URL: service.url },
    sessions,
    refunds,
    refundStatus: "succeeded",
    pay,
    /** Forgets the idempotency keys, as Stripe does after a day. */
    forgetKeys: () => replies.clear(),
    notice(type: string, object: object, { secret = WEBHOOK_SECRET, at = now(), ...changes } = {}) {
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
