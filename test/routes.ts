import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

/** Serves route handlers on loopback, as Next would. `pick` gives the handler and the parameters for a request. */
export async function serveRoutes(pick, port = 0) {
  const server = createServer(async (incoming, outgoing) => {
    const left = new AbortController();
    outgoing.once("close", () => left.abort());
    const body = await buffer(incoming);
    const request = new Request(url + incoming.url, {
      method: incoming.method,
      headers: incoming.headers as Record<string, string>,
      body: body.length > 0 ? body : undefined,
      signal: left.signal,
    });
    const [handler, params = {}] = pick(new URL(request.url).pathname, request.method) ?? [];
    const response =
      (await handler?.(request, { params: Promise.resolve(params) })) ?? new Response(null, { status: 404 });
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    for await (const chunk of response.body ?? []) outgoing.write(chunk);
    outgoing.end();
  }).listen(port, "127.0.0.1");
  // The client shares this event loop, and could reuse a connection just as it is closed for being idle.
  server.keepAliveTimeout = 0;
  await once(server, "listening");
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Serves what `a2aRoutes` gives, at the product's paths. */
export function serveA2a({ card, endpoint }, port = 0) {
  return serveRoutes(
    (path) => [path.endsWith(".json") ? card : endpoint, { agent: path.match(/^\/a2a\/(\w+)/)?.[1] }],
    port,
  );
}
