import { once } from "node:events";
import { createServer } from "node:net";

/** A port on loopback that nothing listens on. In JavaScript, since the scripts in .ci run without a compiler. */
export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
