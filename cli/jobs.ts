import { z } from "zod";
import { AppError, parseInput } from "@/lib/platform/errors";
import type { Respond } from "@/lib/platform/lock/calls";
import type { Runtime } from "@/lib/runtime";
import { askJob } from "./ask";
import { backupJob } from "./backup";
import { databaseJob } from "./doctor";
import { exportJob } from "./export";
import { importJob } from "./import";
import type { Job } from "./job";
import { keyJob } from "./key";
import { toolJob } from "./mcp";
import { operatorJob } from "./operator";

/** The jobs that a running server will do on behalf of a command. */
const JOBS: Job[] = [askJob, backupJob, databaseJob, importJob, exportJob, operatorJob, keyJob, toolJob];

const Request = z.object({ name: z.string(), input: z.unknown() });

export function respondToCommands(runtime: Runtime): Respond {
  return (request, signal) => {
    const { name, input } = parseInput(Request, request);
    const job = JOBS.find((known) => known.name === name);
    if (!job) throw new AppError("not_found", `The running server is too old for "${name}". Restart it.`);
    return job.run(runtime, parseInput(job.input, input), signal);
  };
}
