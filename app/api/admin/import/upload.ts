import { z } from "zod";
import { readBytes } from "@/app/api/http";
import { ImportOptions } from "@/lib/operator/import/api";
import { MAX_UPLOAD_BYTES } from "@/lib/operator/import/upload";
import { readQuery } from "../../http";

const Json = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue("is not valid JSON");
    return z.NEVER;
  }
});

const Query = z.object({ name: z.string().max(255), options: Json.pipe(ImportOptions) });

/** The body is the file, and the query has its `name` and the `options` as JSON. */
export async function readUpload(request: Request): Promise<ImportOptions & { fileName: string; bytes: Uint8Array }> {
  const { name, options } = readQuery(request, Query);
  return { ...options, fileName: name, bytes: await readBytes(request, MAX_UPLOAD_BYTES) };
}
