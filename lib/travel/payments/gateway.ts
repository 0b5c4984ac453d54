// What a payment gateway must do. It knows nothing of orders, and keeps no state of its own.
import type { Locale } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { GatewayId } from "./payment";

interface NewCheckout {
  /** Our id for the checkout, of letters and digits. The gateway quotes it in every report. */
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
  /** The refund has never been sent to the gateway. */
  isNew: boolean;
}

export interface RefundReport {
  about: "refund";
  id: string;
  state: "pending" | "done" | "failed";
  amount: Money;
  /**
   * The gateway's own id. Only a gateway at which a completed refund can still fail gives one, so that it can be
   * watched.
   */
  gatewayId?: string;
  reason?: string;
}

/** A payment service. Its methods throw when the outcome is unknown, and all but `open` are safe to repeat. */
export interface Gateway {
  id: GatewayId;
  /** The gateway is in test mode, and moves no real money. */
  isTest: boolean;
  takes(currency: string): boolean;
  open(checkout: NewCheckout): Promise<{ url: string; sessionId: string }>;
  ask(checkout: KnownCheckout): Promise<CheckoutReport>;
  /** Tries to close a checkout, and reports its state afterwards, which may be paid. */
  close(checkout: KnownCheckout): Promise<CheckoutReport>;
  /** Makes the refund unless it has been made already, and reports its state. */
  refund(refund: KnownRefund): Promise<RefundReport>;
  /**
   * Verifies a webhook's signature, merchant and mode, or throws. Returns undefined for an event that we do not use.
   */
  readNotice(body: Buffer, headers: Headers): Promise<CheckoutReport | RefundReport | undefined>;
  /** The reply that stops the gateway from sending a notice again. */
  receipt: string;
  /** Makes one call that moves no money, and throws if the settings are wrong. */
  check(): Promise<void>;
}
