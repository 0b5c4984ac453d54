import type { McpUiToolResultNotification } from "@modelcontextprotocol/ext-apps";
import { FlightOffer, HotelOffer, TrainOffer } from "@/lib/travel/catalogue/offer";
import { Itinerary } from "@/lib/travel/itinerary/itinerary";
import { foundSchema, type StepResult } from "@/lib/travel/result";

/** The schemas of the results that have a card, by skill. */
const RESULTS = {
  train: foundSchema(TrainOffer),
  flight: foundSchema(FlightOffer),
  hotel: foundSchema(HotelOffer),
  itinerary: foundSchema(Itinerary),
};
export type CardSkill = keyof typeof RESULTS;

export type Outcome =
  | { state: "found"; result: StepResult & { skill: CardSkill } }
  | { state: "failed"; reason: string }
  | { state: "stopped" | "unreadable" };

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A host need not say which tool was called, so the result's shape decides the card. */
export function readOutcome({ isError, content, structuredContent }: McpUiToolResultNotification["params"]): Outcome {
  const text = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("");
  if (isError) return { state: "failed", reason: text };
  // The text is the same result, for a host that passes on nothing else.
  const given = structuredContent ?? parsed(text);
  for (const skill of Object.keys(RESULTS) as CardSkill[]) {
    const { data } = RESULTS[skill].safeParse(given);
    if (data) return { state: "found", result: { ...data, skill, stepId: skill } };
  }
  return { state: "unreadable" };
}
