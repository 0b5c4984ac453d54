// What a payment gateway must do. It knows nothing of orders, and keeps no state of its own.
import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { GatewayId } from "./payment";

interface NewCheckout {
  /** Ours, of letters and digits. The gateway names it in all that it reports. */
  id: string;
  amount: Money;
  title: string;
  locale: Locale;
  isPhone: boolean;
  expiresAt: Date;
  returnUrl: string;
  noticeUrl: string;
}

export interface KnownCheckout {
  id: string;
  sessionId: string;
  expiresAt: Date;
}

export type CheckoutReport = { about: "checkout"; id: string; sessionId: string } & (
  | { state: "open" | "processing" | "closed" }
  | { state: "paid"; amount: Money; chargeId: string }
);

interface KnownRefund {
  id: string;
  chargeId: string;
  amount: Money;
  gatewayId: string | null;
  /** It has never been sent. */
  isNew: boolean;
}

export interface RefundReport {
  about: "refund";
  id: string;
  state: "pending" | "done" | "failed";
  amount: Money;
  /** Given by a gateway at which a refund that is done may still fail. */
  gatewayId?: string;
  reason?: string;
}

/** A method throws when it does not know the outcome. All but `open` are safe to repeat. */
export interface Gateway {
  id: GatewayId;
  /** Its payments move no real money. */
  isTest: boolean;
  takes(currency: string): boolean;
  open(checkout: NewCheckout): Promise<{ url: string; sessionId: string }>;
  ask(checkout: KnownCheckout): Promise<CheckoutReport>;
  /** Tries to end it, and tells how it then stands, which may be paid. */
  close(checkout: KnownCheckout): Promise<CheckoutReport>;
  /** Makes the refund unless it has been made, and tells how it stands. */
  refund(refund: KnownRefund): Promise<RefundReport>;
  /** Throws unless the signature, the merchant and the mode are right. Gives nothing for what is not about us. */
  readNotice(body: Buffer, headers: Headers): Promise<CheckoutReport | RefundReport | undefined>;
  /** The reply that stops it from sending a notice again. */
  receipt: string;
  /** Makes one call that moves no money, and throws if the settings are wrong. */
  check(): Promise<void>;
}
