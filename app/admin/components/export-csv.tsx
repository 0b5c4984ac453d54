import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { sendJson } from "@/app/components/api";
import { saveFile } from "@/app/components/save-file";
import { Button } from "@/app/components/ui/button";
import { Form, Tickbox, type Values } from "@/app/components/ui/form";
import { Popup } from "@/app/components/ui/popup";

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
    await saveFile(response, fileName);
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
