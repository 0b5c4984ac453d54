import { request } from "@/app/components/api";
import { MAX_UPLOAD_BYTES } from "@/lib/operator/import/upload";
import type { Locale } from "@/lib/platform/locale";
import { faultOfFormat, HEAD_BYTES, PHOTO_SIZES, type Photo } from "@/lib/travel/photos/photo";

/** For a file input. An iPhone converts its HEIC photos to JPEG when HEIC is not listed. */
export const PHOTO_TYPES = "image/jpeg,image/png,image/webp,image/gif,image/avif";

const UNREADABLE = {
  zh: "这张图片太大，而且浏览器无法将它缩小，文件可能已损坏。",
  en: "This picture is too large to send, and the browser could not shrink it. It may be damaged.",
};

/** Uploads a picture, which a form then refers to by its id. Its errors are worded for the operator. */
export async function uploadPhoto(file: File, locale: Locale): Promise<Photo> {
  const fault = faultOfFormat(new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer()));
  if (fault) throw new Error(fault[locale]);
  const body = file.size > MAX_UPLOAD_BYTES ? await shrink(file).catch(() => undefined) : file;
  if (!body) throw new Error(UNREADABLE[locale]);
  const init = { method: "POST", headers: { "content-type": "application/octet-stream" }, body };
  return (await request(`/api/admin/photos?locale=${locale}`, init)).json();
}

/**
 * Scales a picture down to fit the upload limit. Safari writes a larger PNG when asked for WebP, hence the second size.
 */
async function shrink(file: File): Promise<Blob | undefined> {
  const picture = await createImageBitmap(file);
  const type = file.type === "image/jpeg" ? file.type : "image/webp";
  try {
    for (const side of [PHOTO_SIZES.large.side, PHOTO_SIZES.large.side / 2]) {
      const scale = Math.min(1, side / Math.max(picture.width, picture.height));
      const canvas = document.createElement("canvas");
      canvas.width = Math.ceil(picture.width * scale);
      canvas.height = Math.ceil(picture.height * scale);
      const context = canvas.getContext("2d");
      if (!context) return undefined;
      context.imageSmoothingQuality = "high";
      context.drawImage(picture, 0, 0, canvas.width, canvas.height);
      const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.92));
      if (blob && blob.size <= MAX_UPLOAD_BYTES) return blob;
    }
    return undefined;
  } finally {
    picture.close();
  }
}
