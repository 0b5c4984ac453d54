import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { Dialog } from "radix-ui";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/app/components/ui/icon-button";

/** A side panel that shows one row of a list. It is open for as long as it is rendered. */
export function Sheet({
  title,
  onClose,
  holdsForm,
  children,
}: {
  title: string;
  onClose(): void;
  /** Keeps the panel open on a click outside it, which would lose what was typed. */
  holdsForm?: boolean;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations("desk.common");
  // With no trigger of its own, the dialog would not know where focus goes back to.
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 bg-scrim" />
        <Dialog.Content
          aria-describedby={undefined}
          onInteractOutside={(event) => holdsForm && event.preventDefault()}
          onCloseAutoFocus={() => opener?.focus()}
          className="fixed inset-y-0 right-0 w-full max-w-2xl overflow-y-auto bg-paper shadow-float sm:border-l"
        >
          <div className="sticky top-0 z-10 flex items-center justify-between gap-3 border-b bg-paper py-2 pr-2 pl-4 sm:pl-6">
            <Dialog.Title className="min-w-0 truncate font-semibold text-lg">{title}</Dialog.Title>
            <Dialog.Close asChild>
              <IconButton icon={X} label={t("close")} />
            </Dialog.Close>
          </div>
          <div className="space-y-4 p-3 sm:p-6">{children}</div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
