import { useTranslations } from "next-intl";
import { type ReactNode, use } from "react";
import { type Refinement, refinement } from "@/agents/itinerary/refine";
import type { Itinerary } from "@/lib/travel/itinerary/itinerary";
import type { StepResult } from "@/lib/travel/result";
import { SearchContext } from "../cards/offers/party";
import { useSender } from "../sender";
import { Actions } from "./actions";
import { BookAll } from "./book-all";
import { routeName } from "./facts";
import { useFollowedRevision } from "./saved";
import { TripsCard } from "./trips-card";

/** A reply's trips. Changing or booking one sends a message, so that each is part of the chat. */
export function ItineraryCard({ result }: { result: StepResult<Itinerary> }): ReactNode {
  const t = useTranslations("itinerary");
  const { send, busy } = useSender();
  const args = use(SearchContext)?.args ?? {};
  useFollowedRevision(result.items.some(({ revises }) => revises) && !busy);

  const refine = (trip: Itinerary, text: string, change: Refinement): void => {
    if (!busy) send({ text, request: refinement(args, trip, change) });
  };
  const actions = (trip: Itinerary): ReactNode => (
    <Actions key={trip.id} id={trip.id}>
      <BookAll
        trip={trip}
        onHold={(offers) =>
          send({
            text: t("book.message", { route: routeName(trip.wishes) }),
            request: { skill: "book", args: { offers } },
          })
        }
        onReplace={() => refine(trip, t("refine.replace"), "replace")}
      />
    </Actions>
  );
  return <TripsCard result={result} busy={busy} onRefine={refine} actions={actions} />;
}
