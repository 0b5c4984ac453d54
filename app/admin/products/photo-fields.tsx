import { ChevronLeft, ChevronRight, ImagePlus, Trash2 } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Busy } from "@/app/components/ui/busy";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { IconButton } from "@/app/components/ui/icon-button";
import { MAX_PHOTOS, photoPath } from "@/lib/travel/photos/photo";
import { Badge } from "../components/badge";
import { FileDrop } from "../components/file-drop";
import { PHOTO_TYPES, uploadPhoto } from "../components/upload-photo";

interface Props {
  photos: string[];
  /** Takes an updater, since the list may have changed by the time an upload ends. */
  onChange(change: (photos: string[]) => string[]): void;
  waiting: number;
  onWait(change: (waiting: number) => number): void;
}

const BUTTON = "size-9 disabled:opacity-30";

export function PhotoFields({ photos, onChange, waiting, onWait }: Props): ReactNode {
  const t = useTranslations("desk.products.photos");
  const locale = useLocale();
  const [failures, setFailures] = useState<{ name: string; error: Error }[]>([]);

  async function upload(files: File[]): Promise<void> {
    const room = Math.max(0, MAX_PHOTOS - photos.length - waiting);
    const taken = files.slice(0, room);
    setFailures(files.slice(room).map(({ name }) => ({ name, error: new Error(t("tooMany", { most: MAX_PHOTOS })) })));
    onWait((count) => count + taken.length);
    for (const file of taken) {
      await uploadPhoto(file, locale).then(
        ({ id }) => onChange((all) => [...all, id]),
        (error: Error) => setFailures((all) => [...all, { name: file.name, error }]),
      );
      onWait((count) => count - 1);
    }
  }
  const move = (id: string, to: number) => () =>
    onChange((all) => all.filter((other) => other !== id).toSpliced(to, 0, id));
  return (
    <div className="space-y-3">
      <ol className="grid grid-cols-2 gap-3 empty:hidden sm:grid-cols-4">
        {photos.map((id, at) => {
          const number = at + 1;
          return (
            <li key={id} className="relative overflow-hidden rounded-xl border">
              <img
                src={photoPath(id, "small")}
                alt={t("photo", { number })}
                className="aspect-4/3 w-full bg-wash object-cover"
              />
              {at === 0 && (
                <span className="absolute top-1.5 left-1.5 flex rounded-md bg-card">
                  <Badge tone="good">{t("cover")}</Badge>
                </span>
              )}
              <div className="flex justify-between p-0.5">
                <IconButton
                  icon={ChevronLeft}
                  label={t("earlier", { number })}
                  disabled={at === 0}
                  onClick={move(id, at - 1)}
                  className={BUTTON}
                />
                <IconButton
                  icon={Trash2}
                  label={t("remove", { number })}
                  onClick={() => onChange((all) => all.filter((other) => other !== id))}
                  className={BUTTON}
                />
                <IconButton
                  icon={ChevronRight}
                  label={t("later", { number })}
                  disabled={number === photos.length}
                  onClick={move(id, at + 1)}
                  className={BUTTON}
                />
              </div>
            </li>
          );
        })}
      </ol>
      {waiting > 0 && <Busy>{t("uploading", { count: waiting })}</Busy>}
      {failures.map(({ name, error }) => (
        <ErrorNotice key={name} title={name} error={error} />
      ))}
      {photos.length < MAX_PHOTOS && (
        <FileDrop
          label={t("add")}
          accept={PHOTO_TYPES}
          multiple
          icon={ImagePlus}
          title={t("add")}
          hint={t("hint", { most: MAX_PHOTOS })}
          onFiles={upload}
        />
      )}
    </div>
  );
}
