import { useTranslations } from "next-intl";
import { AlertDialog } from "radix-ui";
import { createContext, type ReactNode, use, useState } from "react";
import { Button } from "@/app/components/ui/button";

interface Question {
  title: string;
  /** What will happen, and what is lost. */
  body: string;
  /** The button that goes ahead. */
  yes: string;
}

type Ask = (question: Question) => Promise<boolean>;
interface Open extends Question {
  opener: HTMLElement | null;
  answer(isYes: boolean): void;
}

const Asking = createContext<Ask>(async () => false);

/** Gives a function that asks the operator to confirm a step that cannot be undone, and resolves to their answer. */
export const useAsk = (): Ask => use(Asking);

export function AskProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useTranslations("desk.common");
  const [open, setOpen] = useState<Open>();
  const [ask] = useState(
    (): Ask => (question) =>
      new Promise((answer) => setOpen({ ...question, answer, opener: document.activeElement as HTMLElement | null })),
  );

  function close(isYes: boolean): void {
    open?.answer(isYes);
    setOpen(undefined);
  }

  return (
    <Asking value={ask}>
      {children}
      {open && (
        <AlertDialog.Root open onOpenChange={() => close(false)}>
          <AlertDialog.Portal>
            <AlertDialog.Overlay className="fixed inset-0 z-30 bg-scrim" />
            <AlertDialog.Content
              onCloseAutoFocus={() => open.opener?.focus()}
              className="fixed inset-x-4 top-1/4 z-30 mx-auto max-w-md animate-rise space-y-3 rounded-2xl border bg-card p-5 shadow-float"
            >
              <AlertDialog.Title className="wrap-anywhere font-semibold text-lg">{open.title}</AlertDialog.Title>
              <AlertDialog.Description className="wrap-anywhere text-muted text-sm">
                {open.body}
              </AlertDialog.Description>
              <div className="flex flex-wrap justify-end gap-2 pt-2">
                <AlertDialog.Cancel asChild>
                  <Button>{t("goBack")}</Button>
                </AlertDialog.Cancel>
                <Button tone="danger" onClick={() => close(true)}>
                  {open.yes}
                </Button>
              </div>
            </AlertDialog.Content>
          </AlertDialog.Portal>
        </AlertDialog.Root>
      )}
    </Asking>
  );
}
