import { createContext, use } from "react";
import type { Brief } from "@/lib/conversation/coordinator/brief";
import type { Step } from "@/lib/conversation/coordinator/step";
import { type People, peopleOf } from "./booking";

/** The step that found a card's offers. Outside a conversation there is none, and nothing can be booked. */
export const SearchContext = createContext<Step | undefined>(undefined);

export const BriefContext = createContext<Brief | undefined>(undefined);

/** Those for whom a card's offers are priced. */
export function usePeople(): People {
  return peopleOf(use(SearchContext)?.args, use(BriefContext));
}
