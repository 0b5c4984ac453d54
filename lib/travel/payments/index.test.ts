import { expect, it } from "vitest";
import { readConfig } from "@/lib/platform/config";
import { gatewaysOf } from "./index";

it("has no gateway until one is set up, nor one beyond loopback while OFFLINE is set", () => {
  const idsWith = (settings) => gatewaysOf({ config: readConfig(settings) }).map(({ id }) => id);
  const keys = { STRIPE_SECRET_KEY: "sk_test_123", STRIPE_WEBHOOK_SECRET: "whsec_1" };
  expect([idsWith({}), idsWith(keys), idsWith({ ...keys, OFFLINE: "1" })]).toEqual([[], ["stripe"], []]);
});
