import { createPrivateKey, createPublicKey, type KeyObject } from "node:crypto";
import { z } from "zod";
import { httpUrl, requireTogether } from "./fields";

const shaped = (shape: RegExp, error: string): z.ZodString => z.string().trim().regex(shape, error);

/** A PEM file's text, whose breaks may be written as \n, or only its body, which is how Alipay's tools show a key. */
function rsaKey(label: string, read: (pem: string) => KeyObject, error: string): z.ZodString {
  const isRsa = (pem: string): boolean => {
    try {
      return read(pem).asymmetricKeyType === "rsa";
    } catch {
      return false;
    }
  };
  return z
    .string()
    .overwrite((text) => text.replaceAll("\\n", "\n").trim())
    .overwrite((key) => (key.startsWith("-") ? key : `-----BEGIN ${label}-----\n${key}\n-----END ${label}-----`))
    .refine(isRsa, error);
}

export const PAYMENT_SETTINGS = {
  STRIPE_SECRET_KEY: shaped(
    /^[sr]k_(live|test)_\w+$/,
    "must begin sk_live_, sk_test_, rk_live_ or rk_test_",
  ).optional(),
  STRIPE_WEBHOOK_SECRET: shaped(/^whsec_\S+$/, "must begin whsec_").optional(),
  STRIPE_URL: httpUrl.default("https://api.stripe.com"),
  ALIPAY_APP_ID: shaped(/^\d+$/, "must be the application's number").optional(),
  ALIPAY_SELLER_ID: shaped(/^2088\d{12}$/, "must be the merchant's 16 digits, which begin 2088").optional(),
  ALIPAY_PRIVATE_KEY: rsaKey("PRIVATE KEY", createPrivateKey, "must be an RSA private key, as PEM or PKCS8").optional(),
  ALIPAY_PUBLIC_KEY: rsaKey("PUBLIC KEY", createPublicKey, "must be Alipay's RSA public key").optional(),
  ALIPAY_URL: httpUrl.default("https://openapi.alipay.com/gateway.do"),
};

const TOGETHER = [
  ["STRIPE_SECRET_KEY", "STRIPE_WEBHOOK_SECRET"],
  ["ALIPAY_APP_ID", "ALIPAY_SELLER_ID", "ALIPAY_PRIVATE_KEY", "ALIPAY_PUBLIC_KEY"],
];

export function checkPayments(settings: Record<string, unknown>, context: z.RefinementCtx): void {
  for (const names of TOGETHER) requireTogether(names, settings, context);
}
