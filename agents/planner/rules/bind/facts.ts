import { cityAround } from "@/agents/situation/brief";
import type { Situation } from "@/agents/situation/situation";
import { isSameCity } from "@/agents/situation/slots";
import type { Brief, BriefEdit, BriefKey } from "@/lib/conversation/coordinator/brief";
import { editBrief } from "@/lib/conversation/coordinator/brief";
import type { Party } from "@/lib/conversation/language/parties";
import { partyOf } from "@/lib/conversation/language/parties";
import type { Money } from "@/lib/platform/money";
import { fromMajor } from "@/lib/platform/money";
import { daysBetween } from "@/lib/platform/time";
import type { Term } from "../../terms/term";
import { use } from "../../terms/term";
import { namesBothEnds } from "./dates";

/** A bare number at least this large is a budget. */
const LEAST_BUDGET = 300;
/** A longer period than this, such as the winter holidays, says when the trip may be and not how long it lasts. */
const LONGEST_HOLIDAY = 9;

/** The party as these terms leave it, if they speak of it. */
export function partyIn(terms: Term[], { brief: { count, children } }: Pick<Situation, "brief">): Party | undefined {
  const values = terms.flatMap(({ value, refusedBy }) => (value && !refusedBy ? value : []));
  return partyOf(values, count ? { count, children } : undefined);
}

export const partyEdit = (party?: Party): BriefEdit =>
  party ? { count: party.count, children: party.children ?? null, singles: party.singles } : {};

/** The budget that a term gives: a range's upper end, or a rough sum as it is. */
export function budgetIn({ value }: Term): Money | undefined {
  if (value?.type === "number") return value.count >= LEAST_BUDGET ? fromMajor(value.count) : undefined;
  return value?.type === "price" && !value.isPart && value.per !== "day"
    ? (value.about ?? value.max ?? value.min)
    : undefined;
}

/**
 * Adds the facts that no request used to the brief, and marks their terms as used. `isAll` says that the message had no
 * request.
 */
export function noteFacts(terms: Term[], brief: Brief, situation: Situation, isAll = false): Brief {
  const party = partyIn(terms, situation);
  const edit = partyEdit(party);
  const note = <Key extends BriefKey>(key: Key, value: Brief[Key]): boolean => {
    edit[key] ??= value as BriefEdit[Key];
    return value !== undefined && edit[key] === value;
  };
  const takes = (term: Term): boolean => {
    const { value, place, role } = term;
    if (place?.id && role === "origin") return note("from", cityAround(place, situation.locale));
    if (place?.id) return isAll && role === "destination" && note("to", cityAround(place, situation.locale));
    if (value?.type === "duration") return !value.isExtra && note("days", value.count + Number(value.unit === "night"));
    if (value?.type === "date" && (role === "back" || role === "until")) return note("endDate", value.first);
    if (value?.type === "date" && isAll) {
      const isVague = value.last && !namesBothEnds(term) && daysBetween(value.first, value.last) > LONGEST_HOLIDAY;
      return isVague || (note("date", value.first) && (!value.last || note("endDate", value.last)));
    }
    // Among prices on the screen, a bare number is more likely one of them.
    const isOfCard = value?.type === "number" && situation.screen.cards.length > 0;
    const budget = isOfCard || (value?.type === "price" && value.per === "night") ? undefined : budgetIn(term);
    const heads = value?.type === "price" && value.per === "person" ? (party?.count ?? brief.count ?? 1) : 1;
    return (
      value?.type === "party" ||
      (note("budget", budget && { ...budget, amount: budget.amount * heads }) && (isAll || value?.type === "price"))
    );
  };
  for (const term of terms) if (!term.used && !term.refusedBy && takes(term)) use(term);
  if (edit.to && !isSameCity(edit.to, brief.to)) edit.onward = null;
  return Object.keys(edit).length > 0 ? editBrief(brief, edit) : brief;
}
