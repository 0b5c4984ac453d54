import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { sendJson } from "@/app/components/api";
import { Button } from "@/app/components/ui/button";
import { Form, Tickbox, type Values } from "@/app/components/ui/form";
import { Popup } from "@/app/components/ui/popup";

/** Long enough for any browser to have begun the download. */
const KEEP_FILE_MS = 60_000;

interface Props {
  /** A route under /api/admin, which takes `request` and `documents`. */
  path: string;
  request?: object;
  fileName: string;
  about: string;
  documentsHint: string;
}

export function ExportCsv({ path, request, fileName, about, documentsHint }: Props): ReactNode {
  const t = useTranslations("desk.orders.export");
  const [open, setOpen] = useState(false);

  async function download(values: Values): Promise<void> {
    const response = await sendJson(`/api/admin/${path}`, { ...request, documents: "documents" in values });
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    setOpen(false);
  }

  const trigger = (
    <Button>
      <Download />
      {t("open")}
    </Button>
  );
  return (
    <Popup label={t("open")} trigger={trigger} open={open} onOpenChange={setOpen}>
      <Form wide submit={t("submit")} onSubmit={download}>
        <p>{about}</p>
        <Tickbox name="documents" label={t("documents")} hint={documentsHint} />
      </Form>
    </Popup>
  );
}
