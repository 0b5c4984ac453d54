import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Photo, photoPath } from "@/lib/travel/photos/photo";

/** A product's photos, as a strip to swipe with thumbnails under it. It needs no script. */
export function Gallery({ photos, title }: { photos: Photo[]; title: string }): ReactNode {
  const t = useTranslations("store");
  if (photos.length === 0) return null;
  return (
    <section aria-label={t("photos")} className="space-y-2">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it */}
      <ul tabIndex={0} className="flex snap-x snap-mandatory gap-2 overflow-x-auto rounded-2xl [scrollbar-width:none]">
        {photos.map(({ id }, at) => (
          <li key={id} id={`photo-${at + 1}`} className="w-full shrink-0 snap-center scroll-mt-40">
            <img
              src={photoPath(id)}
              alt={t("photo", { title, number: at + 1 })}
              loading={at === 0 ? "eager" : "lazy"}
              className="aspect-3/2 w-full bg-wash object-cover"
            />
          </li>
        ))}
      </ul>
      {photos.length > 1 && (
        <div className="flex gap-2 overflow-x-auto p-0.5">
          {photos.map(({ id }, at) => (
            <a key={id} href={`#photo-${at + 1}`} className="shrink-0 rounded-lg outline-offset-0">
              <img
                src={photoPath(id, "small")}
                alt={t("showPhoto", { number: at + 1 })}
                loading="lazy"
                className="h-12 w-18 rounded-lg object-cover"
              />
            </a>
          ))}
        </div>
      )}
    </section>
  );
}
