import { once } from "node:events";
import { createServer } from "node:http";
import next from "next";
import { getRuntime } from "@/lib/runtime";

export async function serveCommand({ dev = false }: { dev?: boolean }): Promise<void> {
  const runtime = await getRuntime();
  const { HOST, PORT } = runtime.config;
  const server = createServer();
  const app = next({ dev, hostname: HOST, port: PORT, httpServer: server });
  await app.prepare();
  server.on("request", app.getRequestHandler());
  await once(server.listen(PORT, HOST), "listening");
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => runtime.close().then(() => process.exit()));
  console.log(`SmartVoyage is ready at http://${HOST}:${PORT}`);
}
