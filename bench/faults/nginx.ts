import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "@/lib/platform/startup/package-root";
import type { Site } from "../site/site";

/** The shipped configuration, with these apps' addresses in place of Docker's DNS, and its own port and files. */
export async function startNginx({ folder, add }: Site, port: number, apps: string[]): Promise<void> {
  const changes: [RegExp, string][] = [
    [/^ *resolver .*\n/m, ""],
    [/^ *server app:3000 resolve(.*)$/m, apps.map((url) => `server ${new URL(url).host}$1`).join("\n")],
    [/listen 8888/, `listen 127.0.0.1:${port}`],
    [/ \/tmp\/nginx/g, ` ${folder}/nginx`],
    [/error_log stderr \w+/, "error_log stderr notice"],
  ];
  let text = await readFile(join(packageRoot(), "deploy", "nginx.conf"), "utf8");
  for (const [pattern, replacement] of changes) {
    assert.match(text, pattern);
    text = text.replace(pattern, replacement);
  }
  const file = join(folder, "nginx.conf");
  await writeFile(file, text);
  const directives = process.getuid?.() === 0 ? "daemon off; user nobody nogroup;" : "daemon off;";
  const args = ["-p", folder, "-e", "stderr", "-c", file, "-g", directives];
  await add({ name: "nginx", command: ["nginx", ...args], ready: /start worker process/ }, "SIGTERM");
}
