import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Call {
  url: URL;
  headers: IncomingHttpHeaders;
  body: unknown;
}
type Handler = (call: Call, response: ServerResponse, usual: Handler) => unknown;

function parse(body: string, type = "") {
  return type.includes("x-www-form-urlencoded") ? Object.fromEntries(new URLSearchParams(body)) : JSON.parse(body);
}

export function json(response: ServerResponse, body: unknown, status = 200) {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/**
 * An outside service on loopback. `calls` lists what it was asked. `behave(handler)` replaces its handler,
 * which is given the usual one as a third argument; `behave()` restores it.
 */
export async function standIn(usual: Handler) {
  let handler = usual;
  const calls: Call[] = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const call = {
      url: new URL(request.url ?? "/", url),
      headers: request.headers,
      body: body ? parse(body, request.headers["content-type"]) : undefined,
    };
    calls.push(call);
    handler(call, response, usual);
  }).listen(0, "127.0.0.1");
  // On a busy machine, closing an idle connection races with its next request, which is then counted as a retry.
  server.keepAliveTimeout = 0;
  await once(server, "listening");
  const url: string = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    calls,
    behave(next = usual) {
      handler = next;
    },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
