import { TicketCheck, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button } from "../ui/button";
import { IconButton } from "../ui/icon-button";
import { Basket, type BasketProps } from "./basket";

export function BookAll({ trip, onHold, onReplace }: BasketProps): ReactNode {
  const t = useTranslations("itinerary.book");
  const [open, setOpen] = useState(false);
  const thenClose =
    <Given,>(act: (given: Given) => unknown) =>
    async (given: Given): Promise<void> => {
      await act(given);
      setOpen(false);
    };
  return (
    <Dialog.Root open={open} onOpenChange={setOpen}>
      <Dialog.Trigger asChild>
        <Button tone="primary">
          <TicketCheck />
          {t("button")}
        </Button>
      </Dialog.Trigger>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-10 grid items-end justify-items-center bg-scrim sm:items-center sm:p-4">
          <Dialog.Content className="flex max-h-[90dvh] w-full max-w-lg animate-rise flex-col rounded-t-2xl border bg-card text-sm shadow-float sm:rounded-2xl">
            <div className="flex items-start justify-between gap-3 p-4 sm:px-5">
              <div>
                <Dialog.Title className="font-semibold font-serif text-xl">{t("button")}</Dialog.Title>
                <Dialog.Description className="mt-1 text-muted text-xs">{t("hint")}</Dialog.Description>
              </div>
              <Dialog.Close asChild>
                <IconButton icon={X} label={t("close")} className="size-8" />
              </Dialog.Close>
            </div>
            <Basket trip={trip} onHold={thenClose(onHold)} onReplace={thenClose(onReplace)} />
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
