// What an agency would print of a sample tour, made from its row: its places, its length and its summary.
import type { Text } from "@/lib/platform/locale";
import type { Clock } from "@/lib/platform/time";
import type { DetailsOf } from "../catalogue/kinds";
import type { Location } from "../places";

interface Tour {
  start: Location;
  visits: Location[];
  days: number;
  summary: Text;
  isSmall: boolean;
  meetingTime: Clock;
}

/** A meal that the summary mentions is listed as included, so that the two never disagree. */
const MEALS: [RegExp, Text][] = [
  [/午餐|吃住/, { zh: "午餐", en: "lunch" }],
  [/晚餐|吃住/, { zh: "晚餐", en: "dinner" }],
];

export function detailsOfTour(tour: Tour): Omit<DetailsOf<"tour">, "tags"> {
  const { start, visits, days, summary, isSmall, meetingTime } = tour;
  const meals = MEALS.flatMap(([words, meal]) => (words.test(summary.zh) ? meal : []));
  const included: Text[] = [
    { zh: "导游", en: "guide" },
    { zh: "行程内交通", en: "transport during the tour" },
    { zh: "门票", en: "admission" },
    ...(days > 1
      ? [
          { zh: `${days - 1}晚住宿`, en: `${days - 1} ${days > 2 ? "nights" : "night"} of lodging` },
          { zh: "早餐", en: "breakfast" },
        ]
      : []),
    ...meals,
  ];
  const excluded: Text[] = [
    { zh: `往返${start.name.zh}的机票或火车票`, en: `flights or trains to and from ${start.name.en}` },
    { zh: "行程未提到的餐食", en: "meals that the programme does not mention" },
    ...(start.country === "CN" ? [] : [{ zh: "签证", en: "visa" }]),
    { zh: "保险", en: "insurance" },
    { zh: "个人消费", en: "personal spending" },
  ];
  const list = (items: Text[]): Text => ({
    zh: items.map(({ zh }) => zh).join("、"),
    en: items.map(({ en }) => en).join(", "),
  });
  return {
    summary,
    route: visits.length > 0 ? list(visits.map(({ name }) => name)) : undefined,
    programme: programmeOf(tour),
    meeting: { zh: `${start.name.zh}游客中心正门`, en: `the main door of the ${start.name.en} visitor centre` },
    meetingTime,
    included: list(included),
    excluded: list(excluded),
    minGroup: isSmall ? 2 : days > 1 ? 8 : 4,
  };
}

/** A day trip does what its summary's first sentence says. A longer tour shares its days among its places. */
function programmeOf({ start, visits, days, summary }: Tour): { day: number; text: Text }[] {
  const places = visits.length > 0 ? visits : [start];
  const told = { zh: summary.zh.split("。")[0] ?? "", en: summary.en.split(/\.(?: |$)/)[0] ?? "" };
  if (days === 1) return [{ day: 1, text: told }];
  return Array.from({ length: days }, (_, at) => {
    const here = places.slice(Math.floor((at * places.length) / days), Math.ceil(((at + 1) * places.length) / days));
    const [zh, en] = [here.map(({ name }) => name.zh).join("、"), here.map(({ name }) => name.en).join(" and ")];
    const text =
      at === 0
        ? { zh: `集合，游览${zh}`, en: `Meet, then ${en}` }
        : at === days - 1
          ? { zh: `${zh}，傍晚散团`, en: `${en}, until evening` }
          : { zh, en };
    return { day: at + 1, text };
  });
}
