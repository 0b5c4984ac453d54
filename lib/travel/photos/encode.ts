import type { Sharp } from "sharp";
import { AppError } from "@/lib/platform/errors";
import { faultOfFormat, PHOTO_SIZES, type Photo, type PhotoSize } from "./photo";

const MAX_MEGAPIXELS = 50;
/** Each try has a lower quality, and then fewer pixels, until the picture is small enough. Even noise fits the last. */
const TRIES = [
  { quality: 80, scale: 1 },
  { quality: 55, scale: 1 },
  { quality: 55, scale: 0.6 },
  { quality: 40, scale: 0.3 },
];

const DAMAGED = {
  zh: "这张图片已损坏或不完整，无法读取。",
  en: "This picture is damaged or cut short, and cannot be read.",
};
const TOO_MANY_PIXELS = {
  zh: `这张图片超过 ${MAX_MEGAPIXELS * 100} 万像素，请缩小后再上传。`,
  en: `This picture has more than ${MAX_MEGAPIXELS} megapixels. Make it smaller first.`,
};

type Encoded = Omit<Photo, "id"> & Record<PhotoSize, Buffer>;

/** A picture in each size: upright, in sRGB, and with none of its metadata, such as where it was taken. */
export async function encodePhoto(bytes: Uint8Array): Promise<Encoded> {
  const fault = faultOfFormat(bytes);
  if (fault) throw new AppError("invalid_request", fault);
  // Loaded late, since it is a native library that most processes never need.
  const { default: sharp } = await import("sharp");
  const damaged = (cause: unknown): never => {
    throw new AppError("invalid_request", DAMAGED, { cause });
  };
  // Only errors fail, since phones write intact JPEG files that still draw a decoder's warnings.
  const source = sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: false });
  const { width, height } = await source.metadata().catch(damaged);
  if (width * height > MAX_MEGAPIXELS * 1e6) throw new AppError("too_large", TOO_MANY_PIXELS);
  const { data, info } = await within(source, PHOTO_SIZES.large.side)
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
  const pixels = sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
  const large = await inSize(pixels, "large");
  const [small, preview] = [await inSize(pixels, "small"), await inSize(pixels, "preview")];
  return { ...large.size, large: large.data, small: small.data, preview: preview.data };
}

function within(image: Sharp, side: number): Sharp {
  return image.clone().resize(side, side, { fit: "inside", withoutEnlargement: true });
}

async function inSize(pixels: Sharp, size: PhotoSize): Promise<{ data: Buffer; size: Omit<Photo, "id"> }> {
  const { side, maxBytes, format } = PHOTO_SIZES[size];
  for (const { quality, scale } of TRIES) {
    const resized = within(pixels, Math.round(side * scale));
    const image = format === "jpeg" ? resized.flatten({ background: "white" }) : resized;
    const { data, info } = await image.toFormat(format, { quality }).toBuffer({ resolveWithObject: true });
    if (data.length <= maxBytes) return { data, size: { width: info.width, height: info.height } };
  }
  throw new Error(`No ${size} size fits in ${maxBytes} bytes.`);
}
