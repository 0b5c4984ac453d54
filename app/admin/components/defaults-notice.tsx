import { TriangleAlert } from "lucide-react";
import Link from "next/link";
import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonStyle } from "@/app/components/ui/button";
import type { TermsList } from "@/lib/operator/desk/terms";
import { pathOf, type Section } from "../sections";
import { useDesk } from "./use-desk";

/** Says that a document speaks of refunds while orders are charged by the defaults, with a link to the other page. */
export function DefaultsNotice({ leadsTo }: { leadsTo: Extract<Section, "terms" | "documents"> }): ReactNode {
  const t = useTranslations("desk");
  const list = new Intl.ListFormat(useLocale());
  const mismatch = useDesk<TermsList>("terms").data?.mismatch;
  if (!mismatch) return null;
  const documents = list.format(mismatch.documents.map((title) => t("terms.mismatch.named", { title })));
  const kinds = list.format(mismatch.kinds.map((kind) => t(`import.kinds.${kind}`).toLowerCase()));
  return (
    <div role="note" className="flex flex-wrap items-center gap-3 rounded-xl bg-caution-wash p-3 text-sm">
      <p className="wrap-anywhere flex grow basis-64 gap-2.5">
        <TriangleAlert className="mt-0.5 text-caution" />
        {t("terms.mismatch.why", { documents, kinds })}
      </p>
      <Link href={pathOf(leadsTo)} prefetch={false} className={buttonStyle("plain")}>
        {t(`terms.mismatch.${leadsTo}`)}
      </Link>
    </div>
  );
}
