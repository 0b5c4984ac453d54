import { Ticket } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { newUuid } from "@/app/components/browser";
import { Button } from "@/app/components/ui/button";
import { Choice, Form, type Values } from "@/app/components/ui/form";
import { HOLD_MINUTES, MAX_COUNT } from "@/lib/travel/booking/order";
import { Loaded } from "../components/loaded";
import { OfferPanel, ProductList, useOfferChoice } from "../components/offer-choice";
import { Panel } from "../components/panel";
import { Sheet } from "../components/sheet";
import { writeDesk } from "../components/use-desk";

const HOURS = [2, 24, 72];

export function SendHold({ id }: { id: string }): ReactNode {
  const t = useTranslations("desk.inbox.hold");
  const [step, setStep] = useState<{ productId?: string }>();
  const close = (): void => setStep(undefined);
  return (
    <>
      <Button onClick={() => setStep({})}>
        <Ticket />
        {t("open")}
      </Button>
      {step && (
        <Sheet title={t("open")} onClose={close} holdsForm>
          {step.productId ? (
            <Hold id={id} productId={step.productId} onBack={() => setStep({})} onSent={close} />
          ) : (
            <ProductList onChoose={(productId) => setStep({ productId })} />
          )}
        </Sheet>
      )}
    </>
  );
}

function Hold({
  id,
  productId,
  onBack,
  onSent,
}: {
  id: string;
  productId: string;
  onBack(): void;
  onSent(): void;
}): ReactNode {
  const t = useTranslations("desk.inbox.hold");
  const choice = useOfferChoice({ id: productId });
  const [messageId] = useState(newUuid);

  async function send({ minutes }: Values): Promise<void> {
    const items = [{ offerId: choice.settled().offer.id, ...choice.party }];
    await writeDesk(`inbox/${id}/hold`, { id: messageId, items, minutes: Number(minutes) });
    onSent();
  }

  return (
    <Loaded from={choice.loaded}>
      {(product) => (
        <Form submit={t("send")} onSubmit={send}>
          <OfferPanel product={product} choice={choice} most={MAX_COUNT} onBack={onBack} />
          <Panel title={t("confirming")} hint={t("hint")}>
            <Choice name="minutes" label={t("for")} defaultValue={120}>
              <option value={HOLD_MINUTES}>{t("minutes", { count: HOLD_MINUTES })}</option>
              {HOURS.map((count) => (
                <option key={count} value={count * 60}>
                  {t("hours", { count })}
                </option>
              ))}
            </Choice>
          </Panel>
        </Form>
      )}
    </Loaded>
  );
}
