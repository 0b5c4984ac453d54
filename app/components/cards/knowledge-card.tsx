import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { isReply, type Passage } from "@/lib/travel/knowledge/api";
import type { StepResult } from "@/lib/travel/result";
import { Card } from "./card";
import { Passages } from "./passages";

export function KnowledgeCard({ result }: { result: StepResult<Passage> }): ReactNode {
  const t = useTranslations("cards");
  // The reply's words already give the whole answer, so a card would repeat them.
  if (isReply(result.items[0])) return null;
  const source = t(result.sources.includes("sample") ? "sampleDocuments" : "documents");
  return (
    <Card result={result} facts={[t("passages", { count: result.items.length })]} source={source}>
      <div className="border-t px-3.5 py-4 sm:px-4">
        <Passages passages={result.items} />
      </div>
    </Card>
  );
}
