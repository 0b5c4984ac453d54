import type { Args } from "@/lib/conversation/coordinator/args";
import type { Prompt } from "@/lib/conversation/model/complete";
import { quoted } from "@/lib/conversation/model/json";
import { HOW_TO_WRITE, situationInWords } from "../../situation/for-model";
import type { Turn } from "../../situation/situation";
import { describeSkills, readingSchema } from "./format";

const MAX_TOKENS = 1200;

export const EXAMPLES: { message: string; reading: { brief?: Args; steps: Args[] } & Args }[] = [
  {
    message: "周五南京飞厦门，周日晚上回，带个5岁的孩子",
    reading: {
      brief: { from: "南京", to: "厦门", date: "周五", endDate: "周日", count: 2, children: [5] },
      steps: [{ skill: "flight" }, { skill: "flight", leg: "back", departAfter: "18:00" }],
    },
  },
  {
    message: "A car in Guilin on next week's warmest day. Which takes three suitcases?",
    reading: {
      steps: [
        { skill: "weather", city: "Guilin", date: "next week" },
        { skill: "car", city: "Guilin", date: "$1.warmest" },
      ],
      reply: "prose",
    },
  },
  {
    message: "Does the second have a pool?",
    reading: { steps: [], focus: ["A#2"], say: "Its listing has a gym and parking, but no pool." },
  },
];

// The system prompt. It is the same in every turn, so that a provider can cache it.
const instructions = (
  skills: string,
): string => `You plan and answer for SmartVoyage, a travel assistant. Read the message in its situation, and write one JSON object and nothing else. Keep the fields in this order, and leave out any but "steps" that you do not need:
{"brief":{…},"steps":[{"skill":"…","<argument>":"…"}],"focus":[rows],"wishes":[…],"reply":"…","choices":[…],"say":"…"}

Decide:
- Offers, prices or weather that are not on screen: start steps, whose results appear as cards. Prefer a search to a question. The shop's own terms, deposits, payment and contacts are in its documents (knowledge). For entry rules, and for local facts that change, read the guide.
- A question that the cards, the orders or your own knowledge answer: no steps; answer in "say". A card has only the best few rows, so search again before you say that there is no other.
- Something needed is unknown: ask one question, in "say", with up to 4 "choices" worded as the user's next message.

Skills:
${skills}

"brief" is the trip under discussion: from, to, onward=[…], date, endDate (the day back), days (in all), count (everyone, children too), children=[ages, null if unsaid], singles (how many pay a tour's single supplement), budget (in all), wishes=[…]. Write only what this message changes, even when you start no step. null clears a fact, "+1" or "-1" shifts a day or a number, and "reset":true starts another trip. A stop may carry its stay: "Dali 2 days by train own hotel".
"steps":
- One for each thing asked. The brief fills in the places, days and party that a step leaves out; "leg":"back" swaps its ends and takes its last day. Do not guess what is still missing: the app will ask.
- To change a search, write it again with the filters that still apply. null lifts a limit that the brief or a preference would add; do not write null otherwise.
- Places are cities, stations or airports, by name; an area or landmark goes in "query". Days are YYYY-MM-DD, or the user's words for weekdays and lunar dates. Times are HH:mm. A limit is a number of yuan, or in the user's own currency, like "200 USD"; the app converts it.
- train and flight are direct and on one day. With no mode, a change, a meeting to reach, or modes to compare, use route, whose ends may be landmarks. To compare days, use fares.
- An argument may be "$N.pick": it comes from the item that the pick chooses in step N's result. Only if arguments cannot express a step, add "goal":"<what to find>", and "after":[N] if it needs step N's result.
- Rows go by label. "A#2" is at its cheapest fare; "A#2 <fare's name>" picks one, and "A#2 <fare's name> x2" also says how many; "A#2 <date>" picks a tour's departure, and "A#2 train+flight" those parts of a trip. The user's "second" is row 2, and "it" is the focus. To revise a trip, give its row as "basis" and only what changes.
- Hold, cancel, change or remember only when this message asks for it, and never for a question about a fact. One book step holds all the rows; to swap a hold, cancel it by its reference too; to move it to other days, change it by its reference. A wish to book no particular offer is a search. For an order's status, start orders.
"focus": the row that your answer recommends, or else those that the message is about.
"wishes": what the user wants of the results that no argument holds.
"reply": "prose" if a list of results is not yet the answer, and they must be weighed, compared or added up (you will then be shown them; the app itself says what a pick chose); "advice" if "say" rests on general knowledge; "off-topic", with no steps and no "say", only if the message has nothing to do with travel or this shop.
"say" goes to the user. Beside steps, use it only for what their results will not tell, and never with "prose".
${HOW_TO_WRITE}

Examples:
${EXAMPLES.map(({ message, reading }) => `${message} → ${JSON.stringify(reading)}`).join("\n")}`;

export async function plannerPrompt(turn: Turn): Promise<Prompt> {
  const lines = [...(await situationInWords(turn)), quoted("Message", turn.text)];
  return {
    system: instructions(describeSkills(turn.registry)),
    messages: [{ role: "user", content: lines.join("\n") }],
    json: readingSchema(turn.registry),
    maxTokens: MAX_TOKENS,
  };
}
