import { Download } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { sendJson } from "@/app/components/api";
import { browserZone, today } from "@/app/components/browser";
import { Button } from "@/app/components/ui/button";
import { Form, Tickbox, type Values } from "@/app/components/ui/form";
import { Popup } from "@/app/components/ui/popup";

/** Long enough for any browser to have begun the download. */
const KEEP_FILE_MS = 60_000;

export function ExportOrders({ filters }: { filters: Record<string, string> }): ReactNode {
  const t = useTranslations("desk.orders.export");
  const locale = useLocale();
  const [open, setOpen] = useState(false);

  async function download(values: Values): Promise<void> {
    const request = { ...filters, locale, timeZone: browserZone(), documents: "documents" in values };
    const href = URL.createObjectURL(await (await sendJson("/api/admin/orders/export", request)).blob());
    Object.assign(document.createElement("a"), { href, download: `orders-${today()}.csv` }).click();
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
        <p>{t("about")}</p>
        <Tickbox name="documents" label={t("documents")} hint={t("documentsHint")} />
      </Form>
    </Popup>
  );
}
