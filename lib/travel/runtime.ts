import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Gate } from "./providers/guard/gate";

/** The part of the runtime for whatever may call a provider. */
export interface TravelRuntime extends BaseRuntime {
  /** Each provider's breaker and rate limit. */
  gates: Map<string, Gate>;
}
