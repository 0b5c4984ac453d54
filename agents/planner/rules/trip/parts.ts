// Reads which parts of a trip to hold: "just book the trains", 酒店不订，其他都订.
import type { OfferRef } from "@/lib/conversation/coordinator/args";
import type { TripOutline } from "@/lib/conversation/coordinator/skill";
import { overlaps, stretchesOf } from "@/lib/conversation/language/span";
import { normalise } from "@/lib/platform/text/normalise";
import type { Term } from "../../terms/term";
import { use } from "../../terms/term";

const PARTS: [RegExp, string[]][] = [
  [/往返票|交通|transport(?:ation)?|journeys/g, ["train", "flight"]],
  [/火车票?|高铁票?|动车票?|车票|trains?(?: tickets?)?/g, ["train"]],
  [/机票|航班|飞机票?|flights?|plane tickets?/g, ["flight"]],
  [/酒店|住宿|房间|hotels?|rooms?|accommodation/g, ["hotel"]],
  [/保险|insurance/g, ["insurance"]],
  [/租车|\b(?:rental )?cars?\b/g, ["car"]],
  [/一日游|\btours?\b/g, ["tour"]],
  [/演唱会(?:门?票)?|concert(?: tickets?)?/g, ["concert"]],
];
const LEAVES_OUT =
  /除了|之外|以外|先?不(?:用|要|需要|含|包括)?[订定]?|别[订定]|自己(?:来?[订定买]|解决)|\b(?:without|except(?: for)?|but not|not|no|skip|leave out|minus|apart from|(?:everything|all) but|myself|ourselves|my own|our own)\b/g;
const AROUND =
  /只要?|就|先|其他的?|其余的?|别的|都|行程里?的?|\b(?:just|only|for now|the rest|everything(?: else)?|but|i['’]ll|we['’]ll|sort|arrange)\b/g;

/**
 * The offers of a trip that a message picks or leaves out by kind, with its words marked as used. Undefined if it names
 * no kind.
 */
export function partsMeant({ offers, kinds }: TripOutline, terms: Term[], text: string): OfferRef[] | undefined {
  const plain = normalise(text);
  const named = PARTS.flatMap(([pattern, some]) => stretchesOf(plain, pattern).map((span) => ({ ...span, some })));
  // "Book a hotel" means any hotel, and not the trip's own.
  const isAny = named.some(
    ({ start }) =>
      /(?:\b(?:an?|another|some) |[个家张])$/.test(plain.slice(0, start)) &&
      !/without an? $/.test(plain.slice(0, start)),
  );
  if (named.length === 0 || isAny) return undefined;
  const refusals = stretchesOf(plain, LEAVES_OUT);
  const isLeftOut = ({ start }: { start: number }): boolean =>
    refusals.some((refusal) => {
      const between = plain.slice(Math.min(refusal.start, start), Math.max(refusal.start, start));
      const isAfter = refusal.start > start;
      const leadsAnother = named.some((other) => other.start >= refusal.end && other.start - refusal.end < 6);
      return !/[,.;!。]/.test(between) && !(isAfter && leadsAnother);
    });
  const [out, wanted] = [named.filter(isLeftOut), named.filter((part) => !isLeftOut(part))];
  const isIn = (parts: typeof named, { id }: OfferRef): boolean =>
    parts.some(({ some }) => some.includes(kinds[id] ?? ""));
  // If the trip lacks something that was named, nothing is held, since a partial hold would pass for a full one.
  if (wanted.some((part) => !offers.some((offer) => isIn([part], offer)))) return [];
  const words = [...named, ...refusals, ...stretchesOf(plain, AROUND)];
  for (const term of terms) if (words.some((one) => overlaps(one, term))) use(term);
  const meant = offers.filter((offer) => (wanted.length === 0 || isIn(wanted, offer)) && !isIn(out, offer));
  const [isOut, isBack] = [
    /去程|去的|outbound|way (?:out|there)/.test(plain),
    /[回返]程|回来|way (?:back|home)|\bhome\b/.test(plain),
  ];
  if (isOut === isBack || out.length > 0) return meant;
  // With changes or more stops, which rides make up one way is not known here.
  const rides = offers.filter(({ id }) => kinds[id] === "train" || kinds[id] === "flight");
  return rides.length === 2 ? meant.filter((offer) => offer !== rides[isOut ? 1 : 0]) : [];
}
