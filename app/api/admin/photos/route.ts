import { readBytes } from "@/app/api/http";
import { MAX_UPLOAD_BYTES } from "@/lib/operator/import/upload";
import { addPhoto } from "@/lib/travel/photos/store";
import { deskRoute } from "../desk-route";

/** The body is the picture. The form that sent it gives it an owner when it is saved, and that is what is audited. */
export const POST = deskRoute(async ({ request, runtime }) =>
  addPhoto(runtime, await readBytes(request, MAX_UPLOAD_BYTES)),
);
