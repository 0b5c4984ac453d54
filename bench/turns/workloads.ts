import { addDays, type Day, weekdayOf } from "@/lib/platform/time";

type Subject = "weather" | "train" | "tour";

export interface LookUp {
  subject: Subject;
  args: { date: Day } & Record<string, string>;
  /** What a lead agent asks its specialist. */
  request: string;
  /** Its date is the drier day, which only the forecast can tell. */
  needsForecast?: boolean;
}

export interface Workload {
  title: string;
  message: string;
  lookUps: LookUp[];
  /** What a model writes for SmartVoyage's planner. */
  plan: { steps: Record<string, string>[]; reply?: "prose" };
}

/** Asked after the "Three look-ups", so that its answer is on the screen already. */
export const SCREEN_QUESTION = "When does the second train arrive?";

/** They ask about next week, so that they mean the same on whichever day they are run. */
export function workloadsOn(today: Day): Workload[] {
  const saturday = addDays(today, 13 - weekdayOf(today));
  const sunday = addDays(saturday, 1);
  // The weather stand-in has rain on even days.
  const drier = Number(saturday.slice(-2)) % 2 === 1 ? saturday : sunday;

  const city = "Hangzhou";
  const route = { from: "Shanghai", to: city };
  const weather = (args: LookUp["args"]): LookUp => ({
    subject: "weather",
    args: { city, ...args },
    request: `Weather in ${city}, ${Object.values(args).join(" to ")}`,
  });
  const train = (date: Day): LookUp => ({
    subject: "train",
    args: { ...route, date },
    request: `Trains from ${route.from} to ${city}, ${date}`,
  });
  const tour: LookUp = { subject: "tour", args: { city, date: saturday }, request: `Tours in ${city}, ${saturday}` };
  const weekend = weather({ date: saturday, endDate: sunday });
  const weekendStep = { skill: "weather", city, date: "next weekend" };
  const date = "Saturday next week";

  return [
    {
      title: "One look-up",
      message: "What is the weather in Hangzhou next weekend?",
      lookUps: [weekend],
      plan: { steps: [weekendStep] },
    },
    {
      title: "Three look-ups",
      message:
        "For Saturday next week: the weather in Hangzhou, a train from Shanghai to Hangzhou and a tour in Hangzhou",
      lookUps: [weather({ date: saturday }), train(saturday), tour],
      plan: {
        steps: [
          { skill: "weather", city, date },
          { skill: "train", ...route, date },
          { skill: "tour", city, date },
        ],
      },
    },
    {
      title: "Dependent",
      message: "Check the weather in Hangzhou next weekend and find a train from Shanghai to Hangzhou on the drier day",
      lookUps: [weekend, { ...train(drier), needsForecast: true }],
      plan: { steps: [weekendStep, { skill: "train", ...route, date: "$1.driest" }] },
    },
  ];
}

/** The same request, to a model that asks to word the answer itself, which takes a second call. */
export function withProse({ message, plan, ...rest }: Workload): Workload {
  return { ...rest, message: `${message}, please`, plan: { ...plan, reply: "prose" } };
}
