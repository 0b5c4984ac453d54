// The assistant that every peer builds: the same instructions, tools and data.
import { z } from "zod";
import type { Contender, OnCard } from "../turns/measure";
import type { Stage } from "../turns/stage";

export interface Specialty {
  /** Also names its agent. */
  subject: string;
  instructions: string;
  tool: { name: string; description: string; schema: z.ZodObject };
  call(args: Record<string, unknown>): Promise<string>;
}

export const leadInstructions = ({ today }: Stage): string =>
  `You are a travel assistant. Today is ${today}. Look up weather, trains and tours before you answer, and state only what you found. Answer briefly, in the user's language.`;

const day = z.string().describe("YYYY-MM-DD");

const TRAINS = [
  { code: "G7301", departs: "07:10", arrives: "08:02", price: "¥73" },
  { code: "G7345", departs: "09:30", arrives: "10:19", price: "¥73" },
  { code: "D3105", departs: "12:15", arrives: "13:26", price: "¥56" },
];
const TOURS = [
  { title: "West Lake by boat and on foot", hours: 6, price: "¥198" },
  { title: "Tea villages of Longjing", hours: 4, price: "¥158" },
];

async function forecast({ weatherUrl }: Stage, { date, endDate = date }: Record<string, unknown>): Promise<unknown> {
  const daily = "temperature_2m_max,temperature_2m_min,precipitation_sum";
  const query = new URLSearchParams({ latitude: "30.3", daily, start_date: `${date}`, end_date: `${endDate}` });
  return (await fetch(`${weatherUrl}/v1/forecast?${query}`)).json();
}

/** SmartVoyage's train and tour searches cannot be slowed from outside, so these have no delay either. */
function specialties(stage: Stage, onCard: OnCard): Specialty[] {
  const specialty = (
    subject: string,
    description: string,
    shape: z.ZodRawShape,
    find: (args: Record<string, unknown>) => unknown,
  ): Specialty => ({
    subject,
    instructions: `You are a travel assistant's ${subject} specialist. Today is ${stage.today}. Use your tool, then report briefly what it found.`,
    tool: { name: `search_${subject}`, description, schema: z.object(shape) },
    async call(args) {
      const found = await find(args);
      onCard(subject, args, found === TRAINS ? TRAINS : undefined);
      return JSON.stringify(found);
    },
  });
  const city = z.string();
  return [
    specialty("weather", "Give a city's forecast.", { city, date: day, endDate: day.optional() }, (args) =>
      forecast(stage, args),
    ),
    specialty("train", "Find trains between two cities on one day.", { from: city, to: city, date: day }, () => TRAINS),
    specialty("tour", "Find guided tours in a city on one day.", { city, date: day }, () => TOURS),
  ];
}

/** Builds a peer once, as a server would, and passes its cards to whichever turn is running. */
export function peer(
  name: string,
  stage: Stage,
  build: (specialties: Specialty[]) => (message: string, isFollowUp?: boolean) => Promise<string>,
): Contender {
  let listener: OnCard = () => {};
  const answer = build(specialties(stage, (...card) => listener(...card)));
  return {
    name,
    answer(message, onCard, isFollowUp) {
      listener = onCard;
      return answer(message, isFollowUp);
    },
  };
}
