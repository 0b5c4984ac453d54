import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { SignInForm, SignUpForm } from "../(account)/forms";
import { Button } from "../components/ui/button";
import { IconButton } from "../components/ui/icon-button";

export interface Entering {
  way: "sign-in" | "sign-up";
  hasWindow: boolean;
}

const LINK = "rounded font-medium text-accent hover:underline";

/**
 * The embedded chat's sign-in dialog. It waits for the sign-in window, or shows the form itself if no window opened or
 * the traveller asks.
 */
export function Entrance(props: Entering & { onEntered: () => void; onClose: () => void }): ReactNode {
  const t = useTranslations();
  const [isWaiting, setWaiting] = useState(props.hasWindow);
  const [isNew, setNew] = useState(props.way === "sign-up");
  const page = isNew ? "signUp" : "signIn";
  return (
    <Dialog.Root open onOpenChange={props.onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 bg-scrim" />
        <Dialog.Content className="fixed inset-x-3 top-16 mx-auto max-h-[calc(100dvh-5rem)] max-w-sm animate-rise space-y-4 overflow-y-auto rounded-2xl border bg-card p-5 text-sm shadow-float">
          <Dialog.Title className="font-semibold font-serif text-xl">{t(`account.${page}.title`)}</Dialog.Title>
          <Dialog.Description className="text-muted">
            {t(isWaiting ? "account.connect.waiting" : `account.${page}.intro`)}
          </Dialog.Description>
          {isWaiting ? (
            <Button onClick={() => setWaiting(false)}>{t("account.connect.here")}</Button>
          ) : (
            <>
              {isNew ? <SignUpForm next={props.onEntered} /> : <SignInForm next={props.onEntered} />}
              <p className="flex flex-wrap justify-center gap-x-6 gap-y-2">
                <button type="button" onClick={() => setNew(!isNew)} className={LINK}>
                  {t(isNew ? "account.signUp.signIn" : "account.signIn.signUp")}
                </button>
                {!isNew && (
                  <a href="/forgot-password" className={LINK}>
                    {t("account.signIn.forgot")}
                  </a>
                )}
              </p>
            </>
          )}
          <Dialog.Close asChild>
            <IconButton icon={X} label={t("account.connect.cancel")} className="absolute top-3 right-3 size-10" />
          </Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
