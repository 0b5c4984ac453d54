import { Plus, Undo2 } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Choice, Field, Form } from "@/app/components/ui/form";
import { useAction } from "@/app/components/ui/use-action";
import type { DeskTerms, Scope } from "@/lib/operator/desk/terms";
import { flawIn, MAX_DAYS, MAX_TIERS, sumsOf } from "@/lib/operator/desk/terms-rules";
import { joinSentences } from "@/lib/platform/locale";
import type { Terms } from "@/lib/travel/catalogue/terms";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { Sheet } from "../components/sheet";
import { useFreshDesk, writeDesk } from "../components/use-desk";
import { type Draft, toDraft, toTerms, withFee } from "./draft";
import { ChargeFields, FeeFields } from "./fields";
import { TermsWords } from "./words";

export function TermsSheet({ scope: { kind, code }, onClose }: { scope: Scope; onClose(): void }): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  const loaded = useFreshDesk<DeskTerms>(`terms/${kind}`, { code });
  const name = code ? (loaded.data?.title?.[locale] ?? code) : t(`import.kinds.${kind}`);
  return (
    <Sheet title={t("terms.of", { name })} onClose={onClose}>
      <Loaded from={loaded}>{(saved) => <Editor {...saved} />}</Loaded>
    </Sheet>
  );
}

function Editor({ kind, code, own, inherited, reach }: DeskTerms): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  const currenciesOf = (terms: Terms): string[] => [...sumsOf(terms), ...reach].map(({ currency }) => currency);
  const draftOf = (terms: Terms): Draft => toDraft(terms, currenciesOf(terms)[0] ?? "CNY");
  const [draft, setDraft] = useState(() => draftOf(own ?? inherited));
  const [saved, setSaved] = useState<Draft>();
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const save = (terms: Terms | null): Promise<Response> => writeDesk("terms", { kind, code, terms }, "PUT");
  const [isAsking, setAsking] = useState(false);
  const reset = useAction(async () => {
    await save(null);
    setDraft(draftOf(inherited));
    setAsking(false);
  });

  const { fees, deposit, currency } = draft;
  const terms = toTerms(draft);
  const flaw = flawIn(terms, reach);
  const currencies = [...new Set(currenciesOf(own ?? inherited))];
  const scope = code ? "product" : "kind";
  return (
    <>
      <div className="flex flex-wrap items-center gap-3 px-1">
        <p className="grow basis-64 text-muted text-sm">
          {joinSentences(
            [t(`terms.${scope}.${own ? "own" : "inherited"}`), t(`terms.${scope}.covers`, { code })],
            locale,
          )}
        </p>
        {own && (
          <Button aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
            <Undo2 />
            {t(`terms.${scope}.reset`)}
          </Button>
        )}
      </div>
      {own && isAsking && (
        <div className="space-y-3 rounded-xl border border-danger bg-card p-4 text-sm">
          <p className="font-medium">{t("terms.resetAsk")}</p>
          <TermsWords terms={inherited} reach={reach} locale={locale} />
          <Button tone="danger" onClick={() => reset.run()}>
            {t("terms.resetConfirm")}
          </Button>
        </div>
      )}
      {reset.error && <ErrorNotice error={reset.error} />}
      <Form
        submit={t("common.save")}
        done={saved === draft ? t("common.saved") : undefined}
        onSubmit={() => save(terms).then(() => setSaved(draft))}
      >
        <Panel title={t("terms.fees")} hint={t("terms.feesHint")}>
          <div className="space-y-3 **:scroll-mb-56">
            {fees.map((fee, at) => (
              <FeeFields
                key={fee.key}
                fee={fee}
                number={at + 1}
                currency={currency}
                onChange={(next) => change({ fees: fees.with(at, next) })}
                onRemove={at < fees.length - 1 ? () => change({ fees: fees.toSpliced(at, 1) }) : undefined}
              />
            ))}
            <Button disabled={fees.length >= MAX_TIERS} onClick={() => change({ fees: withFee(fees) })}>
              <Plus />
              {t("terms.addStep")}
            </Button>
          </div>
        </Panel>
        <Panel title={t("terms.advance")} hint={t("terms.advanceHint")}>
          <div className="grid gap-3 **:scroll-mb-56 sm:grid-cols-2">
            <ChargeFields
              label={t("terms.deposit")}
              charge={deposit}
              other="none"
              otherLabel={t(
                reach.some(({ withDeposit }) => withDeposit > 0) ? "terms.ways.ownOnly" : "terms.ways.none",
              )}
              currency={currency}
              onChange={(next) => change({ deposit: next })}
            />
            <div className="col-span-full">
              <Field
                label={t("terms.balanceDays")}
                hint={t("terms.balanceDaysHint")}
                type="number"
                min={0}
                max={MAX_DAYS}
                value={draft.balanceDays}
                onChange={({ target }) => change({ balanceDays: target.value })}
                required
              />
            </div>
          </div>
        </Panel>
        {currencies.length > 1 && sumsOf(terms).length > 0 && (
          <Choice
            label={t("terms.currency")}
            hint={t("terms.currencyHint")}
            value={currency}
            onChange={({ target }) => change({ currency: target.value })}
          >
            {currencies.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </Choice>
        )}
        {/* Where there is room, the preview stays in sight while the fields above it are filled in. */}
        <div className="bottom-0 bg-paper py-2 *:border-accent *:bg-accent-wash sm:[@media(min-height:40rem)]:sticky">
          <Panel title={t("terms.preview")}>
            <div aria-live="polite">
              {flaw ? (
                <p className="text-caution text-sm">{flaw[locale]}</p>
              ) : (
                <TermsWords terms={terms} reach={reach} locale={locale} />
              )}
            </div>
          </Panel>
        </div>
        {!flaw && (
          <Panel title={t("terms.previewOther")}>
            <TermsWords terms={terms} reach={reach} locale={locale === "zh" ? "en" : "zh"} />
          </Panel>
        )}
        <p className="px-1 text-muted text-sm">{t("terms.ordersKeep")}</p>
      </Form>
    </>
  );
}
