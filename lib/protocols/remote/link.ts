import type { Config } from "@/lib/platform/config";
import type { AgentSetting } from "@/lib/platform/config/agents";
import { mayContact } from "@/lib/platform/offline";

const MAX_REPLY_BYTES = 2 * 1024 * 1024;

/** A remote agent's address, with the `fetch` to use for it. */
export interface Link {
  url: URL;
  fetch: typeof fetch;
}

/** Its `fetch` reaches the configured origin and no other, so neither a card nor a redirect can send us, or the token, elsewhere. */
export function linkTo(config: Config, { card, mcp, token }: AgentSetting): Link {
  const url = new URL(card ?? mcp ?? "");
  return {
    url,
    async fetch(input, init) {
      const target = new URL(input instanceof Request ? input.url : input);
      if (target.origin !== url.origin) throw new Error(`${target.origin} is not the configured address`);
      if (!mayContact(config, target)) throw new Error("OFFLINE=1 forbids its address");
      const headers = new Headers(init?.headers);
      if (token) headers.set("authorization", `Bearer ${token}`);
      const response = await fetch(target, { ...init, headers, redirect: "error", cache: "no-store" });
      return response.body ? new Response(response.body.pipeThrough(bounded()), response) : response;
    },
  };
}

function bounded(): TransformStream<Uint8Array, Uint8Array> {
  let size = 0;
  return new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_REPLY_BYTES) throw new Error(`its reply is larger than ${MAX_REPLY_BYTES / 1024 / 1024} MB`);
      controller.enqueue(chunk);
    },
  });
}
