import type { Reading, Turn } from "../situation/situation";
import { readMessage } from "./rules";

/**
 * Reads a message by the rules, and again with the tours' names if it may name a tour. A tour's name can be misread as
 * a wish or a trip; any other sure reading is spared the query for the names.
 */
export async function readWithNames(turn: Turn): Promise<Reading> {
  const reading = readMessage(turn.text, turn);
  const { sure, steps, chat } = reading;
  const mayName = !sure || chat === "noted" || steps.some(({ skill }) => skill === "tour" || skill === "itinerary");
  const tourNames = mayName ? await turn.findTourNames?.() : undefined;
  const mayGo = chat === "noted" || (!sure && steps.some(({ skill }) => skill === "train" || skill === "flight"));
  const { tour, train, flight } = (mayGo && (await turn.coverage?.())?.sources) || {};
  const goesByTour = Boolean(tour?.length) && !train?.length && !flight?.length;
  return tourNames?.length || goesByTour ? readMessage(turn.text, { ...turn, tourNames, goesByTour }) : reading;
}
