// The browser keeps the file and sends it with every request, so the server holds nothing between them.
import { request } from "@/app/components/api";
import { newUuid } from "@/app/components/browser";
import { type ImportOptions, MAX_BYTES, type Preview, type Progress, type Report } from "@/lib/operator/import/api";
import { MAX_UPLOAD_BYTES, type UploadEvent } from "@/lib/operator/import/upload";
import type { Locale } from "@/lib/platform/locale";

export const ROOT = "/api/admin/import";

export interface Upload {
  id: string;
  name: string;
  body: Blob;
}

/**
 * Copies a file, gzipped if it is large, so that it can be sent again after it has changed on disk. Gives null if it
 * cannot be made small enough.
 */
export async function pack(file: File): Promise<Upload | null> {
  if (file.size > MAX_BYTES) return null;
  const bytes = file.size > MAX_UPLOAD_BYTES ? file.stream().pipeThrough(new CompressionStream("gzip")) : file.stream();
  const body = await new Response(bytes).blob();
  return body.size > MAX_UPLOAD_BYTES ? null : { id: newUuid(), name: file.name, body };
}

function send(path: string, { name, body }: Upload, options: ImportOptions, locale: Locale): Promise<Response> {
  const query = new URLSearchParams({ name, options: JSON.stringify(options), locale });
  return request(`${path}?${query}`, { method: "POST", headers: { "content-type": "application/octet-stream" }, body });
}

export async function fetchPreview(upload: Upload, options: ImportOptions, locale: Locale): Promise<Preview> {
  return (await send(`${ROOT}/preview`, upload, options, locale)).json();
}

/** Runs an import. Gives null if the reply broke off, in which case the rows may or may not have been saved. */
export async function runImport(
  upload: Upload,
  options: ImportOptions,
  locale: Locale,
  onProgress: (progress: Progress) => void,
): Promise<Report | null> {
  for await (const line of linesOf(await send(ROOT, upload, options, locale))) {
    const event: UploadEvent = JSON.parse(line);
    if (event.type === "failed") throw new Error(event.message);
    if (event.type === "report") return event.report;
    onProgress(event);
  }
  return null;
}

async function* linesOf({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk || chunk.done) return;
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}
