import { readBytes } from "@/app/api/http";
import { MAX_UPLOAD_BYTES } from "@/lib/operator/import/upload";
import { addPhoto } from "@/lib/travel/photos/store";
import { deskRoute } from "../desk-route";

/** The body is the picture. It is not audited here, but when the form that uses it is saved. */
export const POST = deskRoute(async ({ request, runtime }) =>
  addPhoto(runtime, await readBytes(request, MAX_UPLOAD_BYTES)),
);
