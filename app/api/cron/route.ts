import { isSameSecret } from "@/lib/identity/privacy/keys";
import { embedForAWhile } from "@/lib/indexing";
import { runPeriodicJobs } from "@/lib/periodic";
import { AppError } from "@/lib/platform/errors";
import { route } from "../http";

export const maxDuration = 300;

export const GET = route(async (request, runtime) => {
  const secret = runtime.config.CRON_SECRET;
  if (!secret) throw new AppError("not_found", "This route is off until CRON_SECRET is set.");
  if (!isSameSecret(request.headers.get("authorization") ?? "", `Bearer ${secret}`)) {
    throw new AppError("unauthenticated", "Send CRON_SECRET as a bearer token.");
  }
  const [periodic, indexed] = await Promise.all([runPeriodicJobs(runtime, request.signal), embedForAWhile(runtime)]);
  const jobs = [...periodic, { name: "embeddings", ok: indexed.isComplete }];
  return Response.json({ jobs }, { status: jobs.every(({ ok }) => ok) ? 200 : 503 });
});
