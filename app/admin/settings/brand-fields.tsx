import { ImagePlus, LoaderCircle } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { useAction } from "@/app/components/ui/use-action";
import { photoPath } from "@/lib/travel/photos/photo";
import { accentsOf, USUAL_COLOUR } from "@/lib/travel/storefront/palette";
import { FileDrop } from "../components/file-drop";
import { PHOTO_TYPES, uploadPhoto } from "../components/upload-photo";

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function LogoField({ value: id, onChange }: Props<string | null>): ReactNode {
  const t = useTranslations("desk.settings.logo");
  const locale = useLocale();
  const { run, state, error } = useAction(async (file: File) => onChange((await uploadPhoto(file, locale)).id));
  return (
    <fieldset className="min-w-0 space-y-2">
      <legend className="font-medium text-sm">{t("name")}</legend>
      {id ? (
        <div className="flex items-center gap-3">
          <img
            src={photoPath(id, "small")}
            alt={t("name")}
            className="h-16 max-w-40 rounded-lg border bg-[white] object-contain"
          />
          <Button onClick={() => onChange(null)}>{t("remove")}</Button>
        </div>
      ) : (
        <FileDrop
          label={t("add")}
          accept={PHOTO_TYPES}
          icon={state === "busy" ? LoaderCircle : ImagePlus}
          title={t("add")}
          hint={t("hint")}
          onFiles={([file]) => run(file)}
        />
      )}
      {error && <ErrorNotice error={error} />}
    </fieldset>
  );
}

/** The shop's colour, with a preview in each theme. An empty value means the app's own colour. */
export function ColourField({ value, onChange }: Props<string>): ReactNode {
  const t = useTranslations("desk.settings.colour");
  const colour = value || USUAL_COLOUR;
  return (
    <div className="grid gap-1.5">
      <label htmlFor="shop-colour" className="font-medium text-sm">
        {t("name")}
      </label>
      <div className="flex flex-wrap items-center gap-2">
        <input
          id="shop-colour"
          type="color"
          aria-describedby="shop-colour-hint"
          value={colour}
          onChange={({ target }) => onChange(target.value)}
          className="field h-11 w-14 cursor-pointer p-1"
        />
        {(["light", "dark"] as const).map((theme) => {
          const { accent, onAccent } = accentsOf(colour, theme);
          const background = theme === "light" ? "white" : "black";
          return (
            <span key={theme} style={{ background }} className="flex rounded-lg border p-1.5">
              <span
                style={{ background: accent, color: onAccent }}
                className="rounded-md px-3 py-1.5 font-medium text-sm"
              >
                {t(theme)}
              </span>
            </span>
          );
        })}
        {value && <Button onClick={() => onChange("")}>{t("reset")}</Button>}
      </div>
      <p id="shop-colour-hint" className="text-muted text-xs">
        {t("hint")}
      </p>
    </div>
  );
}
