// Pages import this file, so it must stay free of server code.
import type { ImportEvent } from "./api";

/** Under Vercel's limit on a request, which is 4.5 MB. */
export const MAX_UPLOAD_MEGABYTES = 4;
export const MAX_UPLOAD_BYTES = MAX_UPLOAD_MEGABYTES * 1024 * 1024;

/** A line of an import's reply. A failure that comes after the first line can no longer be told by a status. */
export type UploadEvent = ImportEvent | { type: "failed"; message: string };
