import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Passages } from "@/app/components/cards/passages";
import { Field, Form } from "@/app/components/ui/form";
import { MAX_QUESTION, type Passage } from "@/lib/travel/knowledge/api";
import type { Found } from "@/lib/travel/result";
import { Badge } from "../components/badge";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { refreshDesk, useDesk } from "../components/use-desk";

/** Shows the operator what a traveller's question would find. */
export function Trial(): ReactNode {
  const t = useTranslations("desk.documents");
  const [question, setQuestion] = useState("");
  return (
    <Panel title={t("trial")} hint={t("trialHint")}>
      <Form
        submit={t("ask")}
        onSubmit={async ({ q = "" }) => (q.trim() === question ? refreshDesk() : setQuestion(q.trim()))}
      >
        <Field name="q" label={t("question")} placeholder={t("example")} maxLength={MAX_QUESTION} required />
      </Form>
      <div aria-live="polite" className="not-empty:mt-4">
        {question && <Answer key={question} question={question} />}
      </div>
    </Panel>
  );
}

function Answer({ question }: { question: string }): ReactNode {
  const t = useTranslations("desk");
  return (
    <Loaded from={useDesk<Found<Passage>>("documents/ask", { q: question })}>
      {({ items, sources }) =>
        items.length === 0 ? (
          <p className="text-muted text-sm">{t("documents.silent")}</p>
        ) : (
          <div className="space-y-2">
            {sources.includes("sample") && <Badge tone="caution">{t("common.sample")}</Badge>}
            <Passages passages={items} />
          </div>
        )
      }
    </Loaded>
  );
}
