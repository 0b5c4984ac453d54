import type { Reading, Turn } from "../situation/situation";
import { readMessage } from "./rules";

/** A tour's name can read as a wish, a trip or nothing. Any other sure reading is spared the look-up. */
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
