import { preview, recallFrom } from "@/lib/operator/import";
import { deskRoute } from "../../desk-route";
import { readUpload } from "../upload";

export const POST = deskRoute(async ({ request, runtime }) => {
  const { bytes, fileName, kind, ...options } = await readUpload(request);
  return preview(bytes, fileName, kind, options, recallFrom(runtime.db));
});
