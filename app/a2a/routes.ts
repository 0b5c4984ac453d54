import { A2A_VERSION_HEADER } from "@a2a-js/sdk";
import { digestOf } from "@/lib/platform/cache/digest";
import { cardJson, cardOf } from "@/lib/protocols/a2a/card";
import type { ServedAgent } from "@/lib/protocols/a2a/executor";
import { answerJsonRpc } from "@/lib/protocols/a2a/json-rpc";
import { route } from "../api/http";
import { ownOrigin } from "../api/origin";
import { protocolRoute } from "../api/protocol-route";

const CARD_SECONDS = 300;

type Route = ReturnType<typeof route>;

/** The card and the endpoint of the agents that `find` knows. With no id, it gives the whole assistant. */
export function a2aRoutes(find: (id?: string) => ServedAgent): { card: Route; endpoint: Route } {
  const urlOf = (origin: string, id?: string): string => (id ? `${origin}/a2a/${id}` : `${origin}/a2a`);
  return {
    card: route(async (request, { config }, { agent: id }) => {
      const card = cardOf(find(id), urlOf(ownOrigin(request, config), id), config.REQUIRE_API_KEY);
      const json = cardJson(card, request.headers.get(A2A_VERSION_HEADER));
      const etag = `"${digestOf(json)}"`;
      const headers = { etag, "cache-control": `public, max-age=${CARD_SECONDS}`, vary: A2A_VERSION_HEADER };
      const isKnown = request.headers.get("if-none-match") === etag;
      return isKnown ? new Response(null, { status: 304, headers }) : Response.json(json, { headers });
    }),

    endpoint: protocolRoute("a2a", ({ request, runtime, params: { agent: id }, origin, actor, address, body }) => {
      const agent = find(id);
      const card = cardOf(agent, urlOf(origin, id), runtime.config.REQUIRE_API_KEY);
      const requester = { agent: id ?? "", actor, address };
      const exchange = { runtime, card, executor: agent.executor, requester, signal: request.signal };
      return answerJsonRpc(exchange, request.headers, body);
    }),
  };
}
