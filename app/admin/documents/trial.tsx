import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Passages } from "@/app/components/cards/passages";
import { Markdown } from "@/app/components/markdown/markdown";
import { Field, Form } from "@/app/components/ui/form";
import { isReply, MAX_QUESTION, type Trial as Tried } from "@/lib/travel/knowledge/api";
import { Badge } from "../components/badge";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { refreshDesk, useDesk } from "../components/use-desk";

/** Shows the operator the reply that a traveller would get. */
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
    <Loaded from={useDesk<Tried>("documents/ask", { q: question }, { revalidateOnFocus: false })}>
      {({ reply, taps, items, sources, gap }) => (
        <div className="space-y-3 text-sm">
          <div className="flex flex-wrap gap-2 empty:hidden">
            {sources.includes("sample") && <Badge tone="caution">{t("common.sample")}</Badge>}
            {gap && <Badge tone="caution">{t(`dashboard.unanswered.reasons.${gap}`)}</Badge>}
          </div>
          <div className="rounded-xl bg-wash p-3">
            <Markdown text={reply} isStreaming={false} />
          </div>
          <div className="flex flex-wrap gap-2 empty:hidden">
            {taps.map((tap) => (
              <Badge key={tap}>{tap}</Badge>
            ))}
          </div>
          {items.some((item) => !isReply(item)) && <Passages passages={items.filter((item) => !isReply(item))} />}
        </div>
      )}
    </Loaded>
  );
}
