import { Archive, ArchiveRestore, Pause, Play, QrCode } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useShop } from "@/app/components/shell/brand";
import { Button, buttonStyle } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Choice } from "@/app/components/ui/form";
import { Segmented } from "@/app/components/ui/segmented";
import { useAction } from "@/app/components/ui/use-action";
import type { ListedProduct, SaleState } from "@/lib/operator/desk/products";
import type { DeskTerms } from "@/lib/operator/desk/terms";
import { canMerge, emptyForm, FIELDS, isJourney, type Saved } from "@/lib/operator/products/form";
import type { OpenForm } from "@/lib/operator/products/open-form";
import { formatMoney } from "@/lib/platform/money";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { hasPages, productPath } from "@/lib/travel/storefront/paths";
import { useAsk } from "../components/ask";
import { Badge } from "../components/badge";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { Sheet } from "../components/sheet";
import { useDesk, useFreshDesk, writeDesk } from "../components/use-desk";
import { pathOf } from "../sections";
import { TermsSheet } from "../terms/terms-sheet";
import { TermsWords } from "../terms/words";
import { ProductCalendar } from "./calendar";
import { nameOf } from "./describe";
import { Merge } from "./merge";
import { type Edits, NO_EDITS, ProductForm } from "./product-form";

export const KINDS = Object.keys(FIELDS) as OfferKind[];
const TABS = ["details", "calendar", "more"] as const;
const TONES = { on_sale: "good", paused: "caution", retired: "plain" } as const;

export function StateBadge({ state }: { state: SaleState }): ReactNode {
  const t = useTranslations("desk.products.states");
  return <Badge tone={TONES[state]}>{t(state)}</Badge>;
}

/** A sheet that asks before it closes on what is not saved. */
function FormSheet({
  edits,
  onClose,
  ...sheet
}: {
  title: string;
  edits: Edits;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations("desk.products.form");
  const isEdited = Object.keys(edits.form).length > 0;
  const ask = useAsk();
  async function close(): Promise<void> {
    if (!isEdited || (await ask({ title: t("discard.ask"), body: t("discard.body"), yes: t("discard.yes") })))
      onClose();
  }
  return <Sheet {...sheet} onClose={close} />;
}

export function NewProductSheet({ onClose, onCreated }: { onClose(): void; onCreated(saved: Saved): void }): ReactNode {
  const t = useTranslations("desk.products");
  const [kind, setKind] = useState<OfferKind>("tour");
  const [edits, setEdits] = useState(NO_EDITS);
  async function create({ form }: Edits): Promise<Saved> {
    const saved: Saved = await (await writeDesk("products", { kind, form: { ...emptyForm(kind), ...form } })).json();
    if (saved.id) onCreated(saved);
    return saved;
  }
  return (
    <FormSheet title={t("new")} edits={edits} onClose={onClose}>
      <div className="max-w-56 px-1">
        <Choice label={t("kind")} value={kind} onChange={({ target }) => setKind(target.value as OfferKind)}>
          {KINDS.map((one) => (
            <option key={one} value={one}>
              {t(`kinds.${one}`)}
            </option>
          ))}
        </Choice>
      </div>
      <ProductForm key={kind} kind={kind} saved={emptyForm(kind)} edits={edits} onEdit={setEdits} onSave={create} />
    </FormSheet>
  );
}

interface Props {
  id: string;
  /** The product's row, if it was opened from the list. */
  listed?: ListedProduct;
  /** The outcome of saving, if the product has just been created. */
  created?: Saved;
  onClose(): void;
}

export function ProductSheet({ id, listed, created, onClose }: Props): ReactNode {
  const t = useTranslations("desk.products");
  const locale = useLocale();
  const [tab, setTab] = useState<(typeof TABS)[number]>(created ? "calendar" : "details");
  const [edits, setEdits] = useState(NO_EDITS);
  const loaded = useFreshDesk<OpenForm>(`products/${id}/form`);
  const setState = (state: SaleState): Promise<Response> => writeDesk(`products/${id}/state`, { state }, "PUT");
  const change = useAction(setState);
  async function save(given: Edits): Promise<Saved> {
    const saved: Saved = await (await writeDesk(`products/${id}/form`, given, "PATCH")).json();
    // What was typed while it was being saved stays.
    if (saved.id) setEdits((now) => (now === given ? NO_EDITS : now));
    return saved;
  }
  const name =
    listed && (isJourney(listed.kind) || !loaded.data) ? nameOf(listed, locale) : loaded.data?.form.name[locale];
  return (
    <FormSheet title={name ?? t("product")} edits={edits} onClose={onClose}>
      <Loaded from={loaded}>
        {(product) => {
          const { kind, state, paused, form, version } = product;
          const [Icon, label] = {
            on_sale: [Pause, "pause"] as const,
            paused: [Play, "resume"] as const,
            retired: [ArchiveRestore, "restore"] as const,
          }[state];
          return (
            <>
              <div className="flex flex-wrap items-center gap-3 px-1">
                <StateBadge state={state} />
                <p role="status" className="min-w-0 flex-1 text-muted text-sm">
                  {state === "retired" && t("retiredHint")}
                  {state === "on_sale" &&
                    created &&
                    [t("created"), ...created.warnings.map(({ cause }) => cause)].join(" · ")}
                </p>
                {state === "on_sale" && <PageLink kind={kind} code={product.code} />}
                <Button onClick={() => change.run(state === "on_sale" ? "paused" : "on_sale")}>
                  <Icon />
                  {t(label)}
                </Button>
              </div>
              {paused > 0 && (
                <div className="flex flex-wrap items-center gap-3 rounded-xl bg-caution-wash p-3 text-sm">
                  <p className="min-w-0 flex-1">{t("somePaused", { count: paused })}</p>
                  <Button onClick={() => change.run("on_sale")}>
                    <Play />
                    {t("resume")}
                  </Button>
                </div>
              )}
              {change.error && <ErrorNotice error={change.error} />}
              {state !== "retired" && (
                <>
                  <Segmented
                    label={t("part")}
                    options={TABS.map((value) => ({ value, label: t(`tabs.${value}`) }))}
                    value={tab}
                    onChange={setTab}
                  />
                  {tab === "details" && listed && <OldFares fares={listed.fares} />}
                  {/* Hidden and not removed, so that an upload under way still holds back the saving. */}
                  <div hidden={tab !== "details"} className="mb-0">
                    <ProductForm
                      kind={kind}
                      saved={form}
                      version={version}
                      edits={edits}
                      onEdit={setEdits}
                      onSave={save}
                    />
                  </div>
                  {tab === "calendar" && <ProductCalendar id={id} kind={kind} />}
                  {tab === "more" && (
                    <>
                      <ItsTerms product={product} />
                      {canMerge(kind) && <Merge kept={product} />}
                      <Retire name={name ?? ""} onRetire={() => setState("retired").then(onClose)} />
                    </>
                  )}
                </>
              )}
            </>
          );
        }}
      </Loaded>
    </FormSheet>
  );
}

/** A link to the product's QR code. It opens a new window, so that nothing typed into the form is lost. */
function PageLink({ kind, code }: Pick<OpenForm, "kind" | "code">): ReactNode {
  const t = useTranslations("desk.codes");
  if (!useShop() || !hasPages(kind)) return null;
  const query = new URLSearchParams({ page: productPath({ kind, code }) });
  return (
    <a href={`${pathOf("codes")}?${query}`} target="_blank" rel="noreferrer" className={buttonStyle("plain")}>
      <QrCode />
      {t("ofProduct")}
    </a>
  );
}

function Retire({ name, onRetire }: { name: string; onRetire(): Promise<void> }): ReactNode {
  const t = useTranslations("desk.products.retire");
  const ask = useAsk();
  const { run, error } = useAction(async () => {
    if (await ask({ title: t("ask", { name }), body: t("hint"), yes: t("title") })) await onRetire();
  });
  return (
    <Panel title={t("title")} hint={t("hint")}>
      <div className="space-y-3">
        {error && <ErrorNotice error={error} />}
        <Button onClick={() => run()}>
          <Archive />
          {t("begin")}
        </Button>
      </div>
    </Panel>
  );
}

/**
 * Explains fares that are off sale after an upgrade. Release 0.1 sold a child's price or a supplement as a fare of its
 * own; such a fare is off sale unless an adult fare has taken it over.
 */
function OldFares({ fares }: Pick<ListedProduct, "fares">): ReactNode {
  const t = useTranslations("desk.products");
  const locale = useLocale();
  return fares.map(
    ({ id, name, category, price }) =>
      category && (
        <p key={id} role="note" className="rounded-xl bg-caution-wash p-3 text-sm">
          <span className="font-medium">{name}</span> {t("offSaleWhy", { category, price: formatMoney(price, locale) })}
        </p>
      ),
  );
}

function ItsTerms({ product: { kind, code } }: { product: OpenForm }): ReactNode {
  const t = useTranslations("desk");
  const locale = useLocale();
  const [isOpen, setOpen] = useState(false);
  return (
    <Panel title={t("terms.title")}>
      <div className="space-y-3">
        <Loaded from={useDesk<DeskTerms>(`terms/${kind}`, { code })}>
          {({ own, inherited, reach }) => <TermsWords terms={own ?? inherited} reach={reach} locale={locale} />}
        </Loaded>
        <Button onClick={() => setOpen(true)}>{t("products.editTerms")}</Button>
      </div>
      {isOpen && <TermsSheet scope={{ kind, code }} onClose={() => setOpen(false)} />}
    </Panel>
  );
}
