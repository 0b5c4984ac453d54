import { createContext, use } from "react";
import type { Args } from "@/lib/conversation/coordinator/args";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import type { Step } from "@/lib/conversation/coordinator/step";
import type { partyFor } from "@/lib/travel/catalogue/quote";

export type People = Parameters<typeof partyFor>[1] & Pick<Brief, "singles">;

/**
 * The party of a search. The brief's is used where the search names none. Its children are also used where the search
 * names the same number of people and no children.
 */
export function peopleOf(args: Args = {}, brief: Brief = {}): People {
  const { count = brief.count, children, rooms } = args as People;
  const young = children ?? (count === brief.count ? brief.children : undefined);
  return {
    count: count ?? (young && young.length + 1),
    children: young,
    rooms,
    singles: count === brief.count ? brief.singles : undefined,
  };
}

/** The step that found a card's offers. Outside a conversation there is none, and nothing can be booked. */
export const SearchContext = createContext<Step | undefined>(undefined);

export const BriefContext = createContext<Brief | undefined>(undefined);

/** The people for whom a card's offers are priced. */
export function usePeople(): People {
  return peopleOf(use(SearchContext)?.args, use(BriefContext));
}
