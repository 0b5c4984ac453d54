// A photo's sizes and allowed formats. Pages import this file, so it must stay free of server code.
import type { Text } from "@/lib/platform/locale";

export interface Photo {
  id: string;
  /** The width and height of the large size. The other sizes have the same shape. */
  width: number;
  height: number;
}

/** The longest side of each size, and its most bytes. Link previews, WeChat's among them, take JPEG but not WebP. */
export const PHOTO_SIZES = {
  large: { side: 1600, maxBytes: 500_000, format: "webp" },
  small: { side: 640, maxBytes: 100_000, format: "webp" },
  preview: { side: 1200, maxBytes: 250_000, format: "jpeg" },
} as const;
export type PhotoSize = keyof typeof PHOTO_SIZES;

/** The most photos of one product. */
export const MAX_PHOTOS = 12;

export function photoPath(id: string, size: PhotoSize = "large"): string {
  return `/api/photos/${id}${size === "large" ? "" : `?size=${size}`}`;
}

/** The first bytes of each allowed format, with a byte read as a character. */
const TAKEN = /^(?:\xff\xd8\xff|\x89PNG|GIF8|RIFF.{4}WEBP|.{4}ftypavi[fs])/s;
const HEIC = /^.{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1)/s;
export const HEAD_BYTES = 1024;

/** Why a file with these first bytes is refused, if it is. Only the few allowed formats ever reach a decoder. */
export function faultOfFormat(head: Uint8Array): Text | undefined {
  const start = String.fromCharCode(...head.subarray(0, HEAD_BYTES));
  if (TAKEN.test(start)) return undefined;
  if (HEIC.test(start)) {
    return {
      zh: "这是 HEIC 格式的照片，无法读取。请先导出为 JPEG，或在 iPhone 的“设置 → 相机 → 格式”中选择“兼容性最佳”。",
      en: "This photo is in HEIC format, which cannot be read. Export it as JPEG, or choose Most Compatible in the iPhone's Settings → Camera → Formats.",
    };
  }
  if (/<svg[\s>]/i.test(start)) {
    return {
      zh: "SVG 文件可能带有脚本，不能使用。请导出为 PNG。",
      en: "An SVG file can hold a script, and is not taken. Export it as PNG.",
    };
  }
  return {
    zh: "这个文件不是 JPEG、PNG、WebP、GIF 或 AVIF 图片。",
    en: "This file is not a JPEG, PNG, WebP, GIF or AVIF picture.",
  };
}
