// The example of docs/adding-an-agent.md. It does nothing until it is listed in agents/index.ts.
import { z } from "zod";
import { place } from "@/lib/conversation/coordinator/args";
import { type Agent, defineSkill } from "@/lib/conversation/coordinator/skill";
import { callOf, defineTool } from "@/lib/conversation/coordinator/tool";
import { clockOf, inZone } from "@/lib/platform/time";
import { findPlace } from "@/lib/travel/places";
import { keyOf, PlaceKey } from "@/lib/travel/places/place";
import { unknownPlace } from "@/lib/travel/places/unknown";
import { foundSchema } from "@/lib/travel/result";

const LocalTime = z.object({ time: z.string().describe("Local time"), zone: z.string().describe("Time zone") });

const queryLocalTime = defineTool({
  name: "query_local_time",
  title: { zh: "查当地时间", en: "Tell the local time" },
  description: "Give the time in a place at this moment.",
  input: z.object({ city: PlaceKey }),
  output: foundSchema(LocalTime),
  annotations: { readOnlyHint: true, openWorldHint: false },
  async run({ city }, { runtime }) {
    const zone = findPlace(city)?.zone;
    // The error names the argument at fault, so the user is asked for it again.
    if (!zone) throw unknownPlace(city, "city");
    const now = runtime.now();
    return { sources: ["clock"], asOf: now.toISOString(), items: [{ time: inZone(now, zone), zone }] };
  },
});

const inWords = ({ time, zone }: z.infer<typeof LocalTime>): string => `${clockOf(time)} (${zone})`;

const localTime = defineSkill({
  id: "time",
  title: { zh: "当地时间", en: "Local time" },
  description: "Tell the time in a city.",
  args: { city: place("location") },
  cues: { zh: ["当地时间", "现在几点", "时区"], en: ["local time", "what time is it", "time zone"] },
  examples: ["伦敦现在几点", "What is the local time in London?"],
  tools: [queryLocalTime],
  call: ({ city }) => callOf(queryLocalTime, { city: keyOf(city) }),
  describe: inWords,
  summarise: (times) => times.map(inWords).join(", "),
});

export const clock: Agent = {
  id: "clock",
  instructions: "You tell the local time.",
  presenting: "Give the time with its zone.",
  skills: [localTime],
};
