// One search of the stored timetable and of what providers have said.
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Location } from "../places";
import { isArea } from "../places/ranking";
import type { Ask } from "./ask";
import { bestOf, chainsOver, type Service, type Way } from "./best";
import type { Journey } from "./journey";
import type { Live } from "./live";
import type { Network } from "./network";
import { toJourney } from "./present";
import { readTimetable, toService } from "./timetable";

/** After this many rounds in which an outline's price or stock proved wrong, all the rest are read in full at once. */
const MAX_GUESSES = 3;

export async function searchJourneys(
  runtime: BaseRuntime,
  asked: Ask,
  { start, end, paths }: Network,
  live: Live,
): Promise<Journey[]> {
  const endpoint = (place: Location, city: Location): Location => (isArea(place) ? city : place);
  const ask = { ...asked, from: endpoint(asked.from, start), to: endpoint(asked.to, end) };
  const timetable = await readTimetable(runtime, ask, paths);
  const [own, ...others] = live.ways.map((way) =>
    way.map((leg) => leg.flatMap((fares): Service | [] => toService(fares, ask) ?? [])),
  );
  for (let guesses = 1; ; guesses++) {
    const stored = timetable.ways();
    const ways = [...(own ? withLive(stored, own, ask) : stored), ...others];
    const best = bestOf(chainsOver(ways, ask), ask);
    const needed = guesses > MAX_GUESSES ? stored.flat(2) : best.flatMap(({ services }) => services);
    const unsure = [...new Set(needed)].filter(({ offer }) => !offer);
    if (unsure.length === 0 || !(await timetable.confirm(unsure)))
      return best.flatMap((chain) => toJourney(chain, ask));
  }
}

/** Adds the providers' way to the stored ones. With a `via`, stored and live legs may be combined in one journey. */
function withLive(stored: Way[], live: Way, { via }: Ask): Way[] {
  const twin = via && stored.find(({ length }) => length === live.length);
  return [...stored, twin ? live.map((services, at) => [...services, ...(twin[at] ?? [])]) : live];
}
