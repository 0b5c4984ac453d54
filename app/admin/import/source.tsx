import { Download, FileSpreadsheet, FileUp } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonStyle } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { SkillIcon } from "@/app/components/ui/skill-icon";
import { useAction } from "@/app/components/ui/use-action";
import { ImportKind, MAX_MEGABYTES, MAX_ROWS } from "@/lib/operator/import/api";
import { MAX_UPLOAD_MEGABYTES } from "@/lib/operator/import/upload";
import { FileDrop } from "../components/file-drop";
import { Panel } from "../components/panel";
import { pack, ROOT, type Upload } from "./requests";

interface KindProps {
  kind: ImportKind;
  onKind(kind: ImportKind): void;
}

interface FileProps {
  upload?: Upload;
  onUpload(upload?: Upload): void;
}

export function Source({ kind, onKind, ...file }: KindProps & FileProps): ReactNode {
  const t = useTranslations("desk.import");
  return (
    <Panel title={t("source")}>
      <div className="space-y-4">
        <Kinds kind={kind} onKind={onKind} />
        <FilePicker {...file} />
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
          <a href={`${ROOT}/template?kind=${kind}&locale=${useLocale()}`} download className={buttonStyle("plain")}>
            <Download />
            {t("template")}
          </a>
          <p className="text-muted text-xs">{t("templateHint")}</p>
        </div>
      </div>
    </Panel>
  );
}

function Kinds({ kind, onKind }: KindProps): ReactNode {
  const t = useTranslations("desk.import");
  return (
    <div role="radiogroup" aria-label={t("kind")} className="grid grid-cols-4 gap-2 xl:grid-cols-8">
      {ImportKind.options.map((id) => (
        <label
          key={id}
          className="relative grid justify-items-center gap-1.5 rounded-xl border py-2.5 text-xs outline-accent hover:border-edge has-checked:border-accent has-checked:bg-accent-wash has-checked:font-semibold has-focus-visible:outline-2 sm:text-sm"
        >
          <input
            type="radio"
            name="kind"
            checked={id === kind}
            onChange={() => onKind(id)}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
          />
          <SkillIcon skill={id} />
          {t(`kinds.${id}`)}
        </label>
      ))}
    </div>
  );
}

function FilePicker({ upload, onUpload }: FileProps): ReactNode {
  const t = useTranslations("desk.import");
  const limits = { rows: MAX_ROWS, size: MAX_MEGABYTES, packed: MAX_UPLOAD_MEGABYTES };
  const choose = useAction(async (file: File) => {
    const packed = await pack(file);
    onUpload(packed ?? undefined);
    if (!packed) throw new Error(t("tooLarge", { ...limits, name: file.name }));
  });
  return (
    <>
      <FileDrop
        label={t("file")}
        accept=".csv,.tsv,.txt,.xlsx,.gz"
        icon={upload ? FileSpreadsheet : FileUp}
        title={upload?.name ?? t("choose")}
        hint={upload ? t("chooseAgain") : t("limits", limits)}
        onFiles={([file]) => choose.run(file)}
      />
      {choose.error && <ErrorNotice error={choose.error} />}
    </>
  );
}
