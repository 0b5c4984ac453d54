import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import useSWR from "swr";
import { RequestError } from "@/app/components/api";
import { Busy } from "@/app/components/ui/busy";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Tickbox } from "@/app/components/ui/form";
import { Select } from "@/app/components/ui/select";
import type { FieldInfo, ImportKind, Preview, ReadOptions } from "@/lib/operator/import/api";
import { Panel } from "../components/panel";
import { Columns } from "./columns";
import { fetchPreview, type Upload } from "./requests";
import { Run } from "./run";
import { Values } from "./values";

interface Props {
  kind: ImportKind;
  fields: FieldInfo[];
  upload: Upload;
  onKind(kind: ImportKind): void;
  onBusy(isBusy: boolean): void;
}

/** How the file will be read, with the means to change that, and then the import itself. */
export function Review({ kind, fields, upload, onKind, onBusy }: Props): ReactNode {
  const t = useTranslations("desk.import");
  const locale = useLocale();
  const [{ sheet, mapping = {}, forgetMapping }, setLayout] = useState<Omit<ReadOptions, "set">>({});
  const [values, setValues] = useState<Record<string, string>>({});
  const filled = Object.entries(values).filter(([, value]) => value.trim());

  // A preview depends on which fields have a value and not on the values, so typing does not send the file again.
  const key = [upload.id, kind, sheet, mapping, forgetMapping, filled.map(([id]) => id), locale];
  const { data, error, isLoading, mutate } = useSWR<Preview, Error>(
    key,
    () => fetchPreview(upload, { kind, sheet, mapping, forgetMapping, set: Object.fromEntries(filled) }, locale),
    { keepPreviousData: true, shouldRetryOnError: false, revalidateOnFocus: false, revalidateOnReconnect: false },
  );
  if (error) {
    // The sheet or a mapped column may be gone from a corrected file.
    const isStale = error instanceof RequestError && error.status === 400 && (sheet || Object.keys(mapping).length > 0);
    return <ErrorNotice title={t("unreadable")} error={error} onRetry={isStale ? () => setLayout({}) : mutate} />;
  }
  if (!data) return <Busy>{t("reading")}</Busy>;

  const absent = fields.filter(({ id }) => !data.columns.some(({ field }) => field === id));
  const set = Object.fromEntries(filled.filter(([field]) => absent.some(({ id }) => id === field)));
  return (
    <>
      {data.otherKind && <OtherKind kind={data.otherKind} onKind={onKind} />}
      <Panel title={t("columns")} hint={t("columnsHint", { count: data.rowCount, row: data.headerRow })}>
        <div className="space-y-4">
          {data.sheets.length > 1 && (
            <Sheets names={data.sheets} chosen={sheet} onChoose={(name) => setLayout({ sheet: name || undefined })} />
          )}
          {(forgetMapping || data.remembered.length > 0) && (
            <Tickbox
              label={t("remember")}
              hint={t("rememberHint")}
              checked={!forgetMapping}
              onChange={({ target }) => setLayout({ sheet, mapping, forgetMapping: !target.checked })}
            />
          )}
          <Columns
            preview={data}
            fields={fields}
            mapping={{ ...Object.fromEntries(data.remembered.map(({ letter, field }) => [letter, field])), ...mapping }}
            onMap={(letter, field) => setLayout({ sheet, forgetMapping, mapping: { ...mapping, [letter]: field } })}
          />
          <Values fields={absent} values={values} onChange={setValues} />
        </div>
      </Panel>
      <Run
        upload={upload}
        options={{ kind, sheet, mapping, forgetMapping, set }}
        problems={data.problems.map((problem) => problem[locale])}
        isReady={!isLoading}
        onBusy={onBusy}
      />
    </>
  );
}

function OtherKind({ kind, onKind }: Pick<Props, "kind" | "onKind">): ReactNode {
  const t = useTranslations("desk.import");
  const named = { kind: t(`kinds.${kind}`) };
  return (
    <div className="flex flex-wrap items-center gap-3 rounded-2xl bg-caution-wash p-4 text-sm">
      <p className="grow basis-56">{t("otherKind", named)}</p>
      <Button tone="primary" onClick={() => onKind(kind)}>
        {t("switchKind", named)}
      </Button>
    </div>
  );
}

function Sheets(props: { names: string[]; chosen?: string; onChoose(name: string): void }): ReactNode {
  const t = useTranslations("desk.import");
  const options = [{ value: "", label: t("bestSheet") }, ...props.names.map((name) => ({ value: name, label: name }))];
  return (
    <div className="flex items-center gap-2 font-medium text-sm">
      <span aria-hidden>{t("sheet")}</span>
      <Select label={t("sheet")} options={options} value={props.chosen ?? ""} onChange={props.onChoose} />
    </div>
  );
}
