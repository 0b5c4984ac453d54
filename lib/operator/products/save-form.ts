import { isDeepStrictEqual } from "node:util";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "@/db/client";
import { importAliases } from "@/db/schema/imports";
import { products, stock } from "@/db/schema/inventory";
import type { Actor } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Money } from "@/lib/platform/money";
import type { BaseRuntime } from "@/lib/platform/runtime";
import { DEFAULT_ZONE, dayIn } from "@/lib/platform/time";
import { type FareRow, poolOf } from "@/lib/travel/catalogue/product";
import { photosOf, setPhotos } from "@/lib/travel/photos/store";
import type { Log } from "../desk/edit-day";
import { PRICE_ACTIONS } from "../desk/edit-product";
import { IS_OWN } from "../desk/products";
import { canceledDays, keepCanceled } from "../import/canceled-days";
import { isDated } from "../import/days";
import { identity } from "../import/kinds/shared";
import { serviceOf } from "../import/pools";
import { keyFromRow } from "./cells";
import { checkForm } from "./check-form";
import { canMerge, FIELDS, isJourney, ProductForm, type Saved } from "./form";
import { describedBy, ratesOf, schedulesInForm, versionOf } from "./open-form";
import {
  changeProducts,
  checkSales,
  faresOf,
  refuseRetired,
  type Schedule,
  type StoredProduct,
  seatName,
} from "./stored";
import { addAliases, productKeyOf, putSchedules, removeOthers } from "./write";

export const NewProduct = z.strictObject({ kind: z.enum(products.kind.enumValues), form: ProductForm });
export type NewProduct = z.infer<typeof NewProduct>;

/** What is not given stays as it is. Rates come with the version that they were opened at. */
export const FormEdit = z.strictObject({ form: ProductForm.partial(), version: z.string().max(40).optional() });
export type FormEdit = z.infer<typeof FormEdit>;

const exists = ({ zh, en }: Text): Text => ({
  zh: `已有这个产品（“${zh}”，也可能已下架）。请修改那一个，或换一个名称或编号`,
  en: `there is such a product already ("${en}", which may be retired); edit that one, or use another name or code`,
});

/** The other product that a file with this key would update. */
async function otherWith(
  tx: Database,
  { kind }: Schedule,
  key: string,
  code: string,
  service?: string,
): Promise<Text | undefined> {
  const [alias] = await tx
    .select()
    .from(importAliases)
    .where(and(eq(importAliases.kind, kind), eq(importAliases.alias, key)));
  const rows = await tx
    .select()
    .from(products)
    .where(and(IS_OWN, eq(products.kind, kind), eq(products.code, alias?.code ?? code)));
  return rows.find((row) => alias || !service || serviceOf(row) === service)?.title;
}

/** Puts a new product on sale. */
export function createProduct(
  runtime: BaseRuntime,
  actor: Actor,
  { kind, form }: NewProduct,
  locale: Locale,
): Promise<Saved> {
  return changeProducts(runtime, actor, [], async ({ tx, now, logOf }) => {
    const { faults, warnings, schedules, key } = checkForm(kind, form, dayIn(now, DEFAULT_ZONE), locale);
    const [first] = schedules;
    if (!first) return { faults, warnings };
    const other = await otherWith(tx, first, key, first.code, serviceOf(first));
    if (other)
      return { faults: [{ field: form.cells.code ? "code" : "name", cause: exists(other)[locale] }], warnings };
    const [saved = first] = await putSchedules(tx, { all: [], state: "on_sale" }, key, schedules);
    // The stretches of one train share its code, and so its photos.
    if (form.photos.length > 0) await setPhotos(tx, saved, form.photos);
    await logOf(saved)("product.create", { kind });
    return { id: saved.id, faults, warnings };
  });
}

/** Makes all the changes or none. Orders keep the prices and words that they have. */
export function saveForm(
  runtime: BaseRuntime,
  actor: Actor,
  id: string,
  edit: FormEdit,
  locale: Locale,
): Promise<Saved> {
  return changeProducts(runtime, actor, [id], async ({ tx, read, logOf }) => {
    const before = await read(id);
    refuseRetired(before);
    const { lead, today } = before;
    if (edit.form.rates && edit.version !== versionOf(before)) {
      throw new AppError("conflict", {
        zh: "打开表单后，这个产品的价格或日期有了变动，修改没有保存。请放弃对价格的修改，再重新填写",
        en: "This product's prices or dates have changed since the form was opened, so nothing was saved. Undo your changes to the prices, and make them again",
      });
    }
    const photos = (await photosOf(tx, lead)).map((photo) => photo.id);
    const old: ProductForm = { ...describedBy(lead, before, locale), rates: ratesOf(before), photos };
    const form = { ...old, ...edit.form };
    const { faults, warnings, schedules } = checkForm(lead.kind, form, today, locale, before);
    const [first] = schedules;
    if (!first) return { faults, warnings };

    const key = await productKeyOf(tx, before);
    const newKey =
      key === keyFromRow(lead, lead.code, today) || isJourney(lead.kind) ? key : (keyFromRow(first, "", today) ?? key);
    // A show's key has its time too, so it is never the description that its code is made from.
    const code = canMerge(lead.kind) ? identity(undefined, newKey).code : undefined;
    if (newKey !== key && newKey !== keyFromRow(lead, "", today) && code !== lead.code) {
      const other = await otherWith(tx, first, newKey, code ?? "");
      const isItself = await tx.$count(
        importAliases,
        and(eq(importAliases.alias, newKey), eq(importAliases.code, lead.code)),
      );
      if (other && !isItself) return { faults: [{ field: "name", cause: exists(other)[locale] }], warnings };
      await addAliases(tx, lead, key, [newKey]);
    }

    const current = schedulesInForm(before);
    const canceled = await canceledDays(tx, lead, today);
    const saved = await putSchedules(tx, before, key, schedules, current);
    await keepCanceled(tx, canceled);
    await removeOthers(
      tx,
      current.filter(({ lastDay }) => lastDay >= today),
      saved,
    );
    await dropDayOverrides(tx, before, saved);
    await setPhotos(tx, lead, form.photos);
    const after = await read(saved[0]?.id ?? id);
    await checkSales(tx, before, after);
    await logChanges(logOf(after.lead), before, saved, old, form);
    return { id: after.lead.id, faults, warnings };
  });
}

/**
 * Where the form changes a single departure's price or places, clears the day's own in `stock`, which would override
 * them.
 */
async function dropDayOverrides(tx: Database, before: StoredProduct, saved: Schedule[]): Promise<void> {
  const old = new Map(faresOf(before.live).map(({ fare }) => [fare.id, fare]));
  for (const { schedule, fare } of faresOf(saved.filter(isDated))) {
    const was = old.get(fare.id);
    const prices = was?.price === fare.price && was.childPrice === fare.childPrice ? undefined : null;
    const units = was && was.units !== fare.units ? null : undefined;
    if (prices === undefined && units === undefined) continue;
    await tx
      .update(stock)
      .set({ prices, units })
      .where(and(eq(stock.fareId, poolOf(fare)), eq(stock.day, schedule.firstDay)));
  }
}

/** Audits what the form changed. A change that many dates share is one line. */
async function logChanges(
  log: Log,
  before: StoredProduct,
  saved: Schedule[],
  old: ProductForm,
  form: ProductForm,
): Promise<void> {
  const lines = new Map<string, [string, Record<string, unknown>]>();
  const note = (action: string, details: Record<string, unknown>): void => {
    if (!isDeepStrictEqual(details.from, details.to)) lines.set(action + JSON.stringify(details), [action, details]);
  };
  const earlier = new Map(faresOf(before.live).map(({ fare }) => [fare.id, fare]));
  for (const { schedule, fare } of faresOf(saved)) {
    const was = earlier.get(fare.id);
    if (!was) continue;
    const seat = seatName(schedule, fare);
    const money = (of: FareRow, amount: number | null): Money | null =>
      amount === null ? null : { amount, currency: of.currency };
    const extras = (of: FareRow): unknown[] => (of.extras ?? []).map(({ name, price }) => [name, money(of, price)]);
    for (const [column, action] of PRICE_ACTIONS)
      note(action, { seat, from: money(was, was[column]), to: money(fare, fare[column]) });
    note("product.stock", { seat, from: was.units, to: fare.units });
    note("product.extras", { seat, from: extras(was), to: extras(fare) });
  }
  note("product.rename", {
    from: before.lead.title,
    to: isDeepStrictEqual(old.name, form.name) ? old.name : saved[0]?.title,
  });
  note("product.ages", { from: [old.childFrom, old.adultFrom], to: [form.childFrom, form.adultFrom] });

  const datesOf = ({ rates }: ProductForm): unknown[] => rates.map(({ name, when }) => [name, when]);
  const parts = {
    description: [old, form].map(({ cells, programme }) => [
      FIELDS[before.lead.kind].map((id) => cells[id] ?? ""),
      programme,
    ]),
    dates: [old, form].map(datesOf),
    photos: [old.photos, form.photos],
  };
  for (const [part, [from, to]] of Object.entries(parts))
    if (!isDeepStrictEqual(from, to)) await log(`product.${part}`);
  for (const [action, details] of lines.values()) await log(action, details);
}
