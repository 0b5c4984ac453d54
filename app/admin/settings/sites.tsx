import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/components/ui/button";
import { CopyField } from "@/app/components/ui/copy-field";
import { ErrorNotice } from "@/app/components/ui/error-notice";
import { Field, Form, type Values } from "@/app/components/ui/form";
import { IconButton } from "@/app/components/ui/icon-button";
import { useAction } from "@/app/components/ui/use-action";
import { Loaded } from "../components/loaded";
import { Panel } from "../components/panel";
import { useDesk, writeDesk } from "../components/use-desk";

interface Listed {
  origins: string[];
  publicUrl?: string;
}

/** The same site with or without `www.`, which a browser treats as another origin. */
function twinOf(origin: string): string | undefined {
  if (origin.includes("//www.")) return origin.replace("//www.", "//");
  return /\/\/[^.]+(\.(com?|net|org))?\.[a-z]+$/.test(origin) ? origin.replace("//", "//www.") : undefined;
}

/** The sites that may show the chat, and the tag that does it. */
export function Sites(): ReactNode {
  const t = useTranslations("desk.sites");
  const listed = useDesk<Listed>("sites");
  const [twin, setTwin] = useState<string>();
  const change = useAction((address: string, method: string) => writeDesk("sites", { address }, method));

  async function add(values: Values, form: HTMLFormElement): Promise<void> {
    const { origin } = await (await writeDesk("sites", values)).json();
    setTwin(twinOf(origin));
    form.reset();
  }

  return (
    <Panel title={t("title")} hint={t("hint")}>
      <div className="space-y-4 text-sm">
        <Form submit={t("add")} onSubmit={add}>
          <Field
            name="address"
            label={t("address")}
            hint={t("addressHint")}
            placeholder="www.example.com"
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            required
          />
        </Form>
        <Loaded from={listed}>
          {({ origins, publicUrl }) =>
            origins.length > 0 && (
              <div className="space-y-4">
                <ul aria-label={t("list")} className="divide-y rounded-xl border">
                  {origins.map((origin) => (
                    <li key={origin} className="flex items-center justify-between gap-2 py-0.5 pr-0.5 pl-3">
                      <span className="wrap-anywhere">{origin}</span>
                      <IconButton
                        icon={Trash2}
                        label={t("remove", { origin })}
                        onClick={() => change.run(origin, "DELETE")}
                      />
                    </li>
                  ))}
                </ul>
                {twin && !origins.includes(twin) && (
                  <Button onClick={() => change.run(twin, "POST")}>
                    <Plus />
                    {t("twin", { host: new URL(twin).host })}
                  </Button>
                )}
                <Tag app={new URL(publicUrl ?? location.origin)} origins={origins} />
              </div>
            )
          }
        </Loaded>
        {change.error && <ErrorNotice error={change.error} />}
      </div>
    </Panel>
  );
}

function Tag({ app, origins }: { app: URL; origins: string[] }): ReactNode {
  const t = useTranslations("desk.sites");
  const isLocal = (origin: string): boolean => /\/\/(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(origin);
  const isOutOfReach = origins.some(
    (origin) => !isLocal(origin) && (isLocal(app.origin) || (origin.startsWith("https:") && app.protocol === "http:")),
  );
  return (
    <div className="space-y-2">
      <CopyField label={t("tag")} value={`<script src="${app.origin}/embed.js" async></script>`} takesFocus={false} />
      <p className="text-muted text-xs">{t("tagHint")}</p>
      {isOutOfReach && <p className="rounded-xl bg-caution-wash p-3">{t("outOfReach", { app: app.origin })}</p>}
    </div>
  );
}
