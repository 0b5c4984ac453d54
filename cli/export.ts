import { terminalUser } from "@/lib/identity/auth/terminal-user";
import { ExportRequest, exportOrders } from "@/lib/operator/desk/export";
import { parseInput } from "@/lib/platform/errors";
import { DEFAULT_ZONE, Zone } from "@/lib/platform/time";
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
  const machine = new Intl.DateTimeFormat().resolvedOptions();
  const locale = machine.locale.startsWith("zh") ? "zh" : "en";
  const timeZone = Zone.catch(DEFAULT_ZONE).parse(machine.timeZone);
  const request = parseInput(ExportRequest, { locale, timeZone, q: search, ...options });
  for await (const text of runJob(exportJob, request)) process.stdout.write(text);
}
