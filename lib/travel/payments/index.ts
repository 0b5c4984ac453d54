import type { Config } from "@/lib/platform/config";
import { mayContact } from "@/lib/platform/offline";
import { alipayGateway } from "./alipay";
import type { Gateway } from "./gateway";
import { stripeGateway } from "./stripe";

interface Setting {
  config: Config;
  now(): Date;
}

/** The gateways that are set up, and that OFFLINE allows. An SDK is loaded only when it is first called. */
export function gatewaysOf({ config, now }: Setting): Gateway[] {
  return [
    ...(config.ALIPAY_APP_ID && mayContact(config, config.ALIPAY_URL) ? [alipayGateway(config, now)] : []),
    ...(config.STRIPE_SECRET_KEY && mayContact(config, config.STRIPE_URL) ? [stripeGateway(config, now)] : []),
  ];
}

export function findGateway(setting: Setting, id: string): Gateway | undefined {
  return gatewaysOf(setting).find((gateway) => gateway.id === id);
}
