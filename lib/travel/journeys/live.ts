// What providers add: their direct offers, the two halves of a journey by way of a named city, and 12306's own changes.
import { toCriteria } from "../catalogue/criteria";
import { type Answer, askProviders, type Quoted, toQuoted } from "../inventory/live";
import { cityOf, type Location } from "../places";
import { providersOf, searchChanges } from "../providers";
import { faultOf } from "../providers/guard";
import type { TravelRuntime } from "../runtime";
import { type Ask, legLimits } from "./ask";
import type { Leg, Mode } from "./journey";

export interface Live {
  answers: Answer[];
  /** Nested as way → leg → train or flight → fare. */
  ways: Leg[][][][];
}

export const NO_LIVE: Live = { answers: [], ways: [] };

const faresOf = (quoted: Quoted[]): Leg[][] => quoted.map(({ offers }) => offers as Leg[]);

/** Each provider is searched once, or twice for a `via`; one that finds changes itself is asked for them once more. */
export async function askLive(runtime: TravelRuntime, ask: Ask, signal?: AbortSignal): Promise<Live> {
  const { query, via, modes, locale } = ask;
  const providers = providersOf(runtime.config).filter(({ kind }) => modes.some((mode) => mode === kind));
  if (providers.length === 0 || cityOf(ask.from) === cityOf(ask.to)) return NO_LIVE;

  function criteriaOf(kind: Mode, from: Location, to: Location): ReturnType<typeof toCriteria> {
    const { seat, count, children } = legLimits(query, kind);
    const stop = (place: Location): Location =>
      place.kind === (kind === "train" ? "station" : "airport") ? place : cityOf(place);
    const own = { kind, from: ask.from.id, to: ask.to.id, date: ask.day, seat, count, children };
    return { ...toCriteria({ ...own, maxPrice: query.maxPrice }, ask.now), from: stop(from), to: stop(to) };
  }

  async function between([from, to]: [Location, Location]): Promise<Answer[]> {
    return (
      await Promise.all(modes.map((kind) => askProviders(runtime, criteriaOf(kind, from, to), locale, signal)))
    ).flat();
  }

  async function changes(): Promise<Live[]> {
    const finders = ask.maxChanges > 0 ? providers.filter((provider) => provider.changes) : [];
    return Promise.all(
      finders.map(async (provider): Promise<Live> => {
        const asked = provider.ask(criteriaOf(provider.kind as Mode, ask.from, ask.to), runtime.config);
        if ("declined" in asked) return NO_LIVE;
        const answer = { source: provider.id, quoted: [] };
        try {
          const { value, asOf } = await searchChanges(runtime, provider, asked, via, signal);
          const ways = value.map((legs) => legs.map((leg) => faresOf([toQuoted(provider, leg, locale)])));
          return { answers: [{ ...answer, asOf }], ways };
        } catch (error) {
          const fault = faultOf(error);
          const notice = {
            zh: `${fault.say("zh")}，结果中没有它的中转方案。`,
            en: `${fault.say("en")}, so its journeys with a change are missing.`,
          };
          return { answers: [{ ...answer, notice }], ways: [] };
        }
      }),
    );
  }

  const hops: [Location, Location][] = via
    ? [
        [ask.from, via],
        [via, ask.to],
      ]
    : [[ask.from, ask.to]];
  const [byHop, found] = await Promise.all([Promise.all(hops.map(between)), changes()]);
  return {
    answers: [...byHop.flat(), ...found.flatMap(({ answers }) => answers)],
    ways: [
      byHop.map((answers) => answers.flatMap(({ quoted }) => faresOf(quoted))),
      ...found.flatMap(({ ways }) => ways),
    ],
  };
}
