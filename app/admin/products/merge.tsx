import { ChevronRight } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import useSWR from "swr";
import { sendJson } from "@/app/components/api";
import { Button } from "@/app/components/ui/button";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Choice, Field } from "@/app/components/ui/form";
import { useAction } from "@/app/components/ui/use-action";
import { useDebounced } from "@/app/components/ui/use-debounced";
import type { ListedProduct } from "@/lib/operator/desk/products";
import type { MergePlan } from "@/lib/operator/products/merge";
import type { OpenForm } from "@/lib/operator/products/open-form";
import type { Page } from "@/lib/platform/listing";
import { useAsk } from "../components/ask";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { Note, Opener } from "../components/table";
import { useDesk, writeDesk } from "../components/use-desk";
import { TYPING_MS } from "../components/use-list";
import { useSchedule } from "./describe";

const MAX_FOUND = 6;

export function Merge({ kept }: { kept: OpenForm }): ReactNode {
  const t = useTranslations("desk.products.merge");
  const locale = useLocale();
  const scheduleOf = useSchedule();
  const [typed, setTyped] = useState("");
  const [other, setOther] = useState<ListedProduct>();
  const [merged, setMerged] = useState<string>();
  const found = useDesk<Page<ListedProduct>>("products", { kind: kept.kind, q: useDebounced(typed.trim(), TYPING_MS) });
  function close(done?: string): void {
    setMerged(done);
    setOther(undefined);
  }
  return (
    <Panel title={t("title")} hint={t("hint")}>
      <p role="status" className="mb-3 text-accent text-sm empty:hidden">
        {merged && t("done", { other: merged })}
      </p>
      {other ? (
        <Plan kept={kept} other={other} onClose={close} />
      ) : (
        <>
          <Field
            type="search"
            label={t("find")}
            maxLength={100}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Loaded from={found}>
            {({ items }) => {
              const others = items.filter(({ code }) => code !== kept.code).slice(0, MAX_FOUND);
              if (others.length === 0) return <p className="mt-3 text-muted text-sm">{t("none")}</p>;
              return (
                <ul className="mt-2 divide-y text-sm">
                  {others.map((product) => (
                    <li key={product.id} className="relative flex items-center gap-3 py-2.5 hover:bg-wash">
                      <div className="wrap-anywhere min-w-0 flex-1">
                        <Opener onClick={() => setOther(product)}>{product.title[locale]}</Opener>
                        <Note>{[...product.places, product.code, scheduleOf(product)].join(" · ")}</Note>
                      </div>
                      <ChevronRight className="text-muted" />
                    </li>
                  ))}
                </ul>
              );
            }}
          </Loaded>
        </>
      )}
    </Panel>
  );
}

function Plan({
  kept,
  other,
  onClose,
}: {
  kept: OpenForm;
  other: ListedProduct;
  onClose(merged?: string): void;
}): ReactNode {
  const t = useTranslations("desk.products.merge");
  const locale = useLocale();
  const [seats, setSeats] = useState<Record<string, string>>({});
  const [path, request] = [`products/${kept.id}/merge`, { other: other.id, seats }];
  const plan = useSWR<MergePlan, Error>(
    [path, request],
    async () => (await sendJson(`/api/admin/${path}`, { ...request, dryRun: true })).json(),
    { keepPreviousData: true, dedupingInterval: 0, shouldRetryOnError: false },
  );
  const names = { kept: kept.form.name[locale], other: other.title[locale] };
  const ask = useAsk();
  const merge = useAction(async () => {
    if (!(await ask({ title: t("ask"), body: t("askBody", names), yes: t("merge") }))) return;
    await writeDesk(path, request);
    onClose(names.other);
  });
  return (
    <div className="space-y-3 text-sm">
      <p className="wrap-anywhere font-medium">{t("plan", names)}</p>
      <Loaded from={plan}>
        {({ keptSeats, seats: own, sold, over, terms, lostPhotos }) => (
          <>
            {own
              .filter(({ seat }) => !keptSeats.some((one) => one.seat === seat))
              .map(({ seat, name, joins }) => (
                <Choice
                  key={seat}
                  label={t("seat", { name })}
                  value={seats[seat] ?? joins}
                  onChange={({ target }) => setSeats({ ...seats, [seat]: target.value })}
                >
                  {keptSeats.map((one) => (
                    <option key={one.seat} value={one.seat}>
                      {t("sameAs", { name: one.name })}
                    </option>
                  ))}
                  <option value="">{t("apart")}</option>
                </Choice>
              ))}
            <ul className="list-disc space-y-1 pl-5 text-muted">
              <li>{t("sold", { count: sold })}</li>
              <li>{t("days")}</li>
              {terms && <li>{t(`terms.${terms}`)}</li>}
              {lostPhotos > 0 && <li>{t("lostPhotos", { count: lostPhotos })}</li>}
            </ul>
            {over.length > 0 && (
              <div role="note" className="space-y-1 rounded-xl bg-caution-wash p-3">
                <p className="font-medium text-caution">{t("over")}</p>
                {over.map((day) => (
                  <p key={day.day + day.name}>{t("overDay", day)}</p>
                ))}
              </div>
            )}
          </>
        )}
      </Loaded>
      {merge.error && <ErrorNotice error={merge.error} />}
      <div className="flex gap-2">
        <Button tone="primary" disabled={!plan.data || Boolean(plan.error)} onClick={() => merge.run()}>
          {t("begin")}
        </Button>
        <Button onClick={() => onClose()}>{t("back")}</Button>
      </div>
    </div>
  );
}
