"use client";

import { Pencil, Plus, Trash2, X } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { NewTraveller, type Traveller } from "@/lib/travel/booking/order";
import { sendJson } from "../api";
import { forgetTraveller, refreshTravellers, useTravellers } from "../orders/orders";
import { Button } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Field, Form, type Values } from "../ui/form";
import { IconButton } from "../ui/icon-button";
import { useAction } from "../ui/use-action";
import { Group, Pending } from "./group";

export function Travellers(): ReactNode {
  const t = useTranslations();
  const { data, error } = useTravellers();
  const [isAdding, setAdding] = useState(false);
  return (
    <Group title={t("settings.travellers.title")} intro={t("settings.travellers.intro")}>
      {!data && <Pending error={error} onRetry={refreshTravellers} />}
      {data?.travellers.length === 0 && <p className="text-muted text-sm">{t("settings.travellers.empty")}</p>}
      {data && data.travellers.length > 0 && (
        <ul className="space-y-1">
          {data.travellers.map((traveller) => (
            <Row key={traveller.id} traveller={traveller} />
          ))}
        </ul>
      )}
      <div className="space-y-4">
        <Button aria-expanded={isAdding} onClick={() => setAdding(!isAdding)}>
          {isAdding ? <X /> : <Plus />}
          {t(isAdding ? "app.cancel" : "settings.travellers.add")}
        </Button>
        {isAdding && <TravellerForm onDone={() => setAdding(false)} />}
      </div>
    </Group>
  );
}

function Row({ traveller }: { traveller: Traveller }): ReactNode {
  const t = useTranslations("settings.travellers");
  const locale = useLocale();
  const [isEditing, setEditing] = useState(false);
  const { id, name, document } = traveller;
  const { run, error } = useAction(() => forgetTraveller(id, locale));
  return (
    <li className="space-y-2">
      <div className="flex items-center text-sm">
        <p className="min-w-0 flex-1 font-medium">
          {name} <span className="ml-1 inline-block font-normal text-muted">{document}</span>
        </p>
        <IconButton
          icon={isEditing ? X : Pencil}
          label={t("edit", { name })}
          aria-expanded={isEditing}
          onClick={() => setEditing(!isEditing)}
        />
        <IconButton icon={Trash2} label={t("remove", { name })} onClick={() => run()} />
      </div>
      {isEditing && <TravellerForm saved={traveller} onDone={() => setEditing(false)} />}
      {error && <ErrorNotice error={error} />}
    </li>
  );
}

function TravellerForm({ saved, onDone }: { saved?: Traveller; onDone(): void }): ReactNode {
  const t = useTranslations();

  async function save(values: Values): Promise<void> {
    if (!NewTraveller.shape.document.safeParse(values.document).success) throw new Error(t("order.form.badDocument"));
    await (saved ? sendJson(`/api/travellers/${saved.id}`, values, "PATCH") : sendJson("/api/travellers", values));
    await refreshTravellers();
    onDone();
  }

  const hint = saved?.document
    ? t("settings.travellers.unchanged", { document: saved.document })
    : t("settings.travellers.optional");
  return (
    <Form submit={t("settings.travellers.save")} onSubmit={save}>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field name="name" label={t("settings.travellers.name")} defaultValue={saved?.name} required maxLength={100} />
        <Field name="document" label={t("settings.travellers.document")} hint={hint} autoComplete="off" />
      </div>
    </Form>
  );
}
