import { z } from "zod";
import { readBytes } from "@/app/api/http";
import { MAX_UPLOAD_BYTES } from "@/lib/operator/import/upload";
import { userText } from "@/lib/platform/text/user-text";
import { listDocuments, saveDocument } from "@/lib/travel/knowledge/store";
import { readQuery } from "../../http";
import { deskRoute } from "../desk-route";

export const maxDuration = 300;

export const GET = deskRoute(async ({ runtime, locale }) => ({ documents: await listDocuments(runtime, locale) }));

/** The body is the file, and the query has its `name`. */
export const POST = deskRoute(async ({ request, runtime, actor }) => {
  const { name } = readQuery(request, z.object({ name: userText(255) }));
  return saveDocument(runtime, actor, name, await readBytes(request, MAX_UPLOAD_BYTES));
});
