import { Check, LoaderCircle, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Tickbox } from "@/app/components/ui/form";
import { useAction } from "@/app/components/ui/use-action";
import {
  FIELDS,
  type FieldId,
  type ProductForm as Form,
  isFixed,
  isJourney,
  type Saved,
} from "@/lib/operator/products/form";
import { DEFAULT_AGES, RAIL_AGES } from "@/lib/travel/catalogue/ages";
import type { OfferKind } from "@/lib/travel/catalogue/offer";
import { isSoldByUnit } from "@/lib/travel/catalogue/quote";
import { Panel } from "../components/panel";
import { FormContext, Input, NameInput } from "./fields";
import { PhotoFields } from "./photo-fields";
import { Rates } from "./rate-fields";

/** What has been changed and not saved, with the version of the rates that the changes began from. */
export interface Edits {
  form: Partial<Form>;
  version?: string;
}
export const NO_EDITS: Edits = { form: {} };

interface Props {
  kind: OfferKind;
  saved: Form;
  /** Absent for a new product. */
  version?: string;
  edits: Edits;
  onEdit(change: (edits: Edits) => Edits): void;
  onSave(edits: Edits): Promise<Saved>;
}

const REQUIRED: FieldId[] = ["city", "artist", "from", "to", "end"];
const LINES: Partial<Record<FieldId, number>> = { summary: 3, included: 3, excluded: 3 };
const WIDE: FieldId[] = [
  "visits",
  "tags",
  "summary",
  "meeting",
  "address",
  "amenities",
  "features",
  "areas",
  "cover",
  "included",
  "excluded",
];
const TIMES: FieldId[] = ["start", "meetingTime"];
/** A tour's fields that are shown with its programme, and not with the rest of its description. */
const ON_THE_DAY: FieldId[] = ["start", "meetingTime", "meeting", "included", "excluded"];
const LAST: FieldId[] = ["minGroup", "rating", "code"];
const MAX_DAYS = 60;
const GRID = "grid grid-cols-2 gap-3";

function hasTwoLanguages({ name, rates }: Form, kind: OfferKind): boolean {
  const hasOwnNames = kind === "hotel" || kind === "tour";
  const names = rates.flatMap((rate) => [...(hasOwnNames ? [rate] : []), ...rate.extras]).map((named) => named.name);
  return [...(isJourney(kind) ? [] : [name]), ...names].some(({ zh, en }) => zh !== en);
}

export function ProductForm({ kind, saved, version, edits, onEdit, onSave }: Props): ReactNode {
  const t = useTranslations("desk.products.form");
  const form = { ...saved, ...edits.form };
  const isNew = version === undefined;
  const isEdited = Object.keys(edits.form).length > 0;
  const [isBilingual, setBilingual] = useState(() => hasTwoLanguages(saved, kind));
  const [uploads, setUploads] = useState(0);
  const [{ faults, warnings }, setOutcome] = useState<Saved>({ faults: [], warnings: [] });
  const { run, state, error } = useAction(async () => setOutcome(await onSave(edits)));
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (faults.length > 0) element.current?.querySelector<HTMLElement>("[aria-invalid=true], [data-fault]")?.focus();
  }, [faults]);

  const set = (change: Partial<Form>): void =>
    onEdit((old) => ({ form: { ...old.form, ...change }, version: old.form.rates ? old.version : version }));
  const cell = (id: FieldId): ReactNode => (
    <Input
      key={id}
      field={id}
      label={t(`labels.${id}`, { kind })}
      placeholder={t(`examples.${id}`, { kind })}
      type={TIMES.includes(id) ? "time" : "text"}
      lines={LINES[id]}
      className={WIDE.includes(id) ? "col-span-2" : ""}
      required={REQUIRED.includes(id) || (id === "start" && kind !== "tour") || (id === "code" && isJourney(kind))}
      readOnly={!isNew && isFixed(kind, id)}
      value={form.cells[id]}
      onChange={(value) => set({ cells: { ...form.cells, [id]: value } })}
    />
  );
  const fields: readonly FieldId[] = FIELDS[kind];
  const apart = kind === "tour" ? ON_THE_DAY : [];
  const last = isJourney(kind) ? [] : LAST.filter((id) => fields.includes(id));
  const usualAges = kind === "train" ? RAIL_AGES : DEFAULT_AGES;
  const days = Math.min(MAX_DAYS, Math.max(form.programme.length, Number.parseInt(form.cells.days ?? "", 10) || 1));
  const programme = Array.from({ length: days }, (_, at) => form.programme[at] ?? "");
  const isBusy = state === "busy" || uploads > 0;

  return (
    <FormContext value={{ faults, isBilingual }}>
      <form
        ref={element}
        // The server validates instead: it answers in the page's language, and also checks rates that are folded away.
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) run();
        }}
        className="space-y-4 [&_:is(input,textarea,[data-fault])]:scroll-my-28"
      >
        <Panel title={t("about")} hint={t(isNew ? "newHint" : "importHint")}>
          <div className={GRID}>
            {!isJourney(kind) && (
              <NameInput
                field="name"
                className="col-span-2"
                label={t("name", { kind })}
                placeholder={t("nameExample", { kind })}
                required={kind !== "concert"}
                name={form.name}
                onChange={(name) => set({ name })}
              />
            )}
            {fields.filter((id) => !apart.includes(id) && !last.includes(id)).map(cell)}
          </div>
        </Panel>
        <Panel title={t("rates")} hint={t("ratesHint", { kind })}>
          <Rates
            kind={kind}
            rates={form.rates}
            onChange={(rates) => {
              // Faults refer to rates by position, so adding or removing a rate makes them stale.
              if (rates.length !== form.rates.length) setOutcome({ faults: [], warnings: [] });
              set({ rates });
            }}
          />
        </Panel>
        {!isJourney(kind) && (
          <Panel title={t("photos")}>
            <PhotoFields
              photos={form.photos}
              onChange={(change) =>
                onEdit((old) => ({ ...old, form: { ...old.form, photos: change(old.form.photos ?? saved.photos) } }))
              }
              waiting={uploads}
              onWait={setUploads}
            />
          </Panel>
        )}
        {kind === "tour" && (
          <Panel title={t("programme")}>
            <div className="space-y-3">
              {programme.map((text, at) => (
                <Input
                  key={at}
                  field="programme"
                  lines={2}
                  maxLength={20_000}
                  label={t("day", { number: at + 1 })}
                  value={text}
                  onChange={(value) => set({ programme: programme.with(at, value) })}
                />
              ))}
              {!form.cells.days && days < MAX_DAYS && (
                <Button onClick={() => set({ programme: [...programme, ""] })}>
                  <Plus />
                  {t("addDay")}
                </Button>
              )}
              <div className={GRID}>{apart.map(cell)}</div>
            </div>
          </Panel>
        )}
        <Panel title={t("more")}>
          <div className={GRID}>
            {!isSoldByUnit({ kind }) && (
              <>
                {(["childFrom", "adultFrom"] as const).map((id) => (
                  <Input
                    key={id}
                    field={id}
                    inputMode="numeric"
                    label={t(id)}
                    placeholder={String(usualAges[id])}
                    value={form[id]}
                    onChange={(value) => set({ [id]: value })}
                  />
                ))}
                <p className="col-span-2 -mt-1.5 text-muted text-xs">{t("agesHint")}</p>
              </>
            )}
            {last.map(cell)}
            <div className="col-span-2">
              <Tickbox
                label={t("bilingual")}
                checked={isBilingual}
                onChange={({ target }) => setBilingual(target.checked)}
              />
            </div>
          </div>
        </Panel>
        <div className="sticky bottom-0 -mx-3 -mb-3 space-y-2 border-t bg-paper px-3 py-3 sm:-mx-6 sm:-mb-6 sm:px-6">
          {error && <ErrorNotice error={error} />}
          {faults.length > 0 && <ErrorNotice error={new Error(t("faults", { count: faults.length }))} />}
          <div className="flex flex-wrap items-center gap-3">
            <Button type="submit" tone="primary" aria-disabled={isBusy}>
              {isBusy && <LoaderCircle className="animate-spin" />}
              {t(isNew ? "create" : "save")}
            </Button>
            {edits.form.rates && error && !isNew && (
              <Button onClick={() => onEdit(({ form: { rates: _, ...rest } }) => ({ form: rest }))}>
                {t("undoRates")}
              </Button>
            )}
            <p role="status" className="flex min-w-0 flex-1 gap-1.5 text-accent text-sm">
              {state === "done" && faults.length === 0 && !isEdited && (
                <>
                  <Check className="mt-0.5" />
                  {[t("saved"), ...warnings.map(({ cause }) => cause)].join(" · ")}
                </>
              )}
            </p>
          </div>
        </div>
      </form>
    </FormContext>
  );
}
