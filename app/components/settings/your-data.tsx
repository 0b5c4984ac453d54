"use client";

import { Download } from "lucide-react";
import { useLocale, useTranslations } from "next-intl";
import { AlertDialog } from "radix-ui";
import type { ReactNode, SubmitEvent } from "react";
import { RequestError, request, sendJson } from "../api";
import { dropAllDrafts } from "../drafts";
import { saveFile } from "../save-file";
import { Button, buttonStyle } from "../ui/button";
import { ErrorNotice } from "../ui/error-notice";
import { Field } from "../ui/form";
import { useAction } from "../ui/use-action";
import { Group } from "./group";

const ROW = "flex flex-wrap items-center gap-3 text-sm *:first:flex-1 *:first:basis-60";

/** A guest has no `email`. */
export function YourData({ email }: { email?: string }): ReactNode {
  const t = useTranslations("settings.data");
  const title = t(email ? "delete" : "deleteGuest");
  return (
    <Group title={t("title")} intro={email ? t("member", { email }) : t("guest")}>
      <p className="text-sm">{t("whoReads")}</p>
      <Export />
      <div className={ROW}>
        <p>{t("deleteHint")}</p>
        <AlertDialog.Root>
          <AlertDialog.Trigger asChild>
            <Button tone="danger">{title}</Button>
          </AlertDialog.Trigger>
          <AlertDialog.Portal>
            <AlertDialog.Overlay className="fixed inset-0 bg-scrim" />
            <AlertDialog.Content className="fixed inset-x-4 top-[10%] mx-auto max-h-[80%] max-w-md animate-rise space-y-3 overflow-y-auto rounded-2xl border bg-card p-5 shadow-float">
              <AlertDialog.Title className="font-semibold text-lg">{title}</AlertDialog.Title>
              <AlertDialog.Description asChild>
                <ul className="list-disc space-y-1.5 pl-5 text-muted text-sm">
                  <li>{t("gone")}</li>
                  <li>{t("holds")}</li>
                  <li>{t("records")}</li>
                </ul>
              </AlertDialog.Description>
              <Confirmation needsPassword={email !== undefined} />
            </AlertDialog.Content>
          </AlertDialog.Portal>
        </AlertDialog.Root>
      </div>
    </Group>
  );
}

/**
 * Downloads the user's data. It is a button and not a link, since a browser shows no reason when a download is refused.
 */
function Export(): ReactNode {
  const t = useTranslations("settings.data");
  const locale = useLocale();
  const { run, state, error } = useAction(async () => saveFile(await request(`/api/account/export?locale=${locale}`)));
  const isSignedOut = error instanceof RequestError && error.status === 401;
  return (
    <>
      <div className={ROW}>
        <p>{t("exportHint")}</p>
        <Button onClick={() => run()} aria-disabled={state === "busy"}>
          <Download />
          {t("export")}
        </Button>
      </div>
      {error && !isSignedOut && <ErrorNotice error={error} />}
      {isSignedOut && (
        <div role="alert" className={`${ROW} bg-danger-wash`}>
          <p>{t("signedOut")}</p>
          <a href="/sign-in?next=/settings" className={buttonStyle("primary")}>
            {t("signIn")}
          </a>
        </div>
      )}
    </>
  );
}

function Confirmation({ needsPassword }: { needsPassword: boolean }): ReactNode {
  const t = useTranslations();
  const { run, state, error } = useAction(async (form: HTMLFormElement) => {
    await sendJson("/api/account", Object.fromEntries(new FormData(form)), "DELETE");
    dropAllDrafts();
    // A whole new page, so that nothing of the account stays in memory.
    location.assign("/");
  });

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    run(event.currentTarget);
  }

  return (
    <form onSubmit={submit} className="space-y-3">
      {needsPassword && (
        <Field
          name="password"
          type="password"
          label={t("settings.data.password")}
          autoComplete="current-password"
          required
        />
      )}
      {error && <ErrorNotice error={error} />}
      <div className="flex justify-end gap-2 pt-2">
        <AlertDialog.Cancel asChild>
          <Button>{t("app.cancel")}</Button>
        </AlertDialog.Cancel>
        <Button type="submit" tone="danger" aria-disabled={state === "busy"}>
          {t("settings.data.confirm")}
        </Button>
      </div>
    </form>
  );
}
