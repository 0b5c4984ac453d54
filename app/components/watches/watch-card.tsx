import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import type { Watch } from "@/lib/conversation/watches/watch";
import type { StepResult } from "@/lib/travel/result";
import { Card } from "../cards/card";
import { useSender } from "../sender";
import { WatchRow } from "./watch-row";
import { useWatches } from "./watches";

/** The watches that a reply showed, each as it stands now. */
export function WatchCard({ result }: { result: StepResult<Watch> }): ReactNode {
  const t = useTranslations("watch");
  // A list that was read before this card came lacks the watch that it has just started.
  const { data, mutate } = useWatches(result.asOf);
  // Reload after each reply, since any later message may stop or replace a watch.
  const { busy } = useSender();
  useEffect(() => {
    if (!busy) mutate();
  }, [busy, mutate]);
  return (
    <Card result={result} facts={[t("once")]} source={t("listed")}>
      <ul className="divide-y border-t">
        {result.items.map((shown) => {
          const watch = data?.watches.find(({ id }) => id === shown.id);
          return <WatchRow key={shown.id} watch={watch ?? shown} isGone={data && !watch} />;
        })}
      </ul>
    </Card>
  );
}
