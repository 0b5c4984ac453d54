import { FileUp } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { request } from "@/app/components/api";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { useAction } from "@/app/components/ui/use-action";
import { MAX_UPLOAD_BYTES, MAX_UPLOAD_MEGABYTES } from "@/lib/operator/import/upload";
import { DOCUMENT_TYPES } from "@/lib/travel/knowledge/api";
import { useAsk } from "../components/ask";
import { FileDrop } from "../components/file-drop";
import { refreshDesk } from "../components/use-desk";

interface Outcome {
  name: string;
  error?: Error;
}

/**
 * Uploads documents one by one, so that a refused file does not stop the others. `stored` names the files that an
 * upload would replace.
 */
export function Upload({ stored }: { stored: string[] }): ReactNode {
  const ask = useAsk();
  const t = useTranslations("desk.documents");
  const locale = useLocale();
  const [outcomes, setOutcomes] = useState<Outcome[]>([]);

  async function send(file: File): Promise<Outcome> {
    const { name, size } = file;
    if (size > MAX_UPLOAD_BYTES) return { name, error: new Error(t("tooLarge", { size: MAX_UPLOAD_MEGABYTES })) };
    const init = { method: "POST", headers: { "content-type": "application/octet-stream" }, body: file };
    return request(`/api/admin/documents?${new URLSearchParams({ name, locale })}`, init).then(
      () => ({ name }),
      (error: Error) => ({ name, error }),
    );
  }

  const upload = useAction(async (files: File[]) => {
    setOutcomes([]);
    const names = files.flatMap(({ name }) => (stored.includes(name) ? name : [])).join(", ");
    if (names && !(await ask({ title: t("replaceTitle"), body: t("replaceBody", { names }), yes: t("replaceYes") })))
      return;
    const sent: Outcome[] = [];
    for (const file of files) sent.push(await send(file));
    await refreshDesk();
    setOutcomes(sent);
  });
  const saved = outcomes.filter(({ error }) => !error).length;
  return (
    <>
      <FileDrop
        label={t("files")}
        accept={DOCUMENT_TYPES.join()}
        multiple
        icon={FileUp}
        title={t("choose")}
        hint={t("limits", { size: MAX_UPLOAD_MEGABYTES })}
        onFiles={upload.run}
      />
      <p role="status" className="text-accent text-sm empty:sr-only">
        {upload.state === "busy" ? t("reading") : saved > 0 && t("saved", { count: saved })}
      </p>
      {outcomes.map(({ name, error }) => error && <ErrorNotice key={name} title={name} error={error} />)}
    </>
  );
}
