import { importFile } from "@/lib/operator/import";
import type { ImportEvent } from "@/lib/operator/import/api";
import type { UploadEvent } from "@/lib/operator/import/upload";
import { isAppError } from "@/lib/platform/errors";
import { type DeskCall, deskRoute, streamOf, wordFailure } from "../desk-route";
import { readUpload } from "./upload";

/** In seconds: the most that every plan of Vercel's allows. */
export const maxDuration = 300;

/** Replies in JSON Lines: progress, and then the report. */
export const POST = deskRoute(async (call) => {
  const { request, runtime, actor, locale } = call;
  const events = importFile(runtime, actor, { ...(await readUpload(request)), locale });
  const headers = { "content-type": "application/x-ndjson", "x-accel-buffering": "no" };
  return new Response(await streamOf(linesOf(events, call)), { headers });
});

async function* linesOf(events: AsyncIterable<ImportEvent>, { runtime, locale }: DeskCall): AsyncGenerator<string> {
  const line = (event: UploadEvent): string => `${JSON.stringify(event)}\n`;
  try {
    for await (const event of events) yield line(event);
  } catch (error) {
    if (isAppError(error)) return yield line({ type: "failed", message: wordFailure(error, locale) });
    runtime.log.error({ err: error }, "an import failed");
    throw error;
  }
}
