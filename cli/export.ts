import { terminalUser } from "@/lib/identity/auth/terminal-user";
import { ExportRequest, exportOrders } from "@/lib/operator/desk/export";
import { parseInput } from "@/lib/platform/errors";
import { machineLocale } from "@/lib/platform/locale";
import { machineZone } from "@/lib/platform/time";
import { type Job, runJob } from "./job";

export const exportJob: Job<ExportRequest, string> = {
  name: "export",
  input: ExportRequest,
  async *run(runtime, request, signal) {
    for await (const text of exportOrders(runtime, { userId: await terminalUser(runtime), channel: "cli" }, request)) {
      signal.throwIfAborted();
      yield text;
    }
  },
};

export async function exportCommand({ search, ...options }: Record<string, unknown>): Promise<void> {
  const locale = machineLocale();
  const timeZone = machineZone();
  const request = parseInput(ExportRequest, { locale, timeZone, q: search, ...options });
  for await (const text of runJob(exportJob, request)) process.stdout.write(text);
}
