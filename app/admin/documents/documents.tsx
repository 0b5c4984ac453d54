"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { DeskDocument } from "@/lib/travel/knowledge/api";
import { DefaultsNotice } from "../components/defaults-notice";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { useDesk } from "../components/use-desk";
import { Answers } from "./answers";
import { DocumentRow } from "./document-row";
import { Trial } from "./trial";
import { Upload } from "./upload";

export function Documents(): ReactNode {
  const t = useTranslations("desk.documents");
  const shelf = useDesk<{ documents: DeskDocument[] }>("documents");
  const isSample = shelf.data?.documents.some(({ source }) => source === "sample");
  return (
    <div className="grid items-start gap-5 lg:grid-cols-2">
      <div className="empty:hidden lg:col-span-2">
        <DefaultsNotice leadsTo="terms" />
      </div>
      <Panel title={t("shelf")} hint={isSample ? t("sampleHint") : undefined}>
        <div className="space-y-3">
          <Upload stored={isSample ? [] : (shelf.data?.documents.map(({ fileName }) => fileName) ?? [])} />
          <Loaded from={shelf}>
            {({ documents }) =>
              documents.length === 0 ? (
                <p className="py-4 text-center text-muted text-sm">{t("none")}</p>
              ) : (
                <ul className="divide-y">
                  {documents.map((document) => (
                    <DocumentRow key={document.id} {...document} />
                  ))}
                </ul>
              )
            }
          </Loaded>
        </div>
      </Panel>
      <Trial />
      <Answers />
    </div>
  );
}
