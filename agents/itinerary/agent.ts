import { type Agent, defineSkill, type Skill } from "@/lib/conversation/coordinator/skill";
import { callOf } from "@/lib/conversation/coordinator/tool";
import { phrases } from "@/lib/platform/text/phrases";
import type { RunSkill } from "../specialist/run-alone";
import { tripArgs } from "./args";
import { buildTrips } from "./build";
import { connections } from "./connections";
import { expansion } from "./expansion";
import { explore } from "./explore/explore";
import { describeTrip, summariseTrips, tripOutlineOf, visitsByDay } from "./items";
import { planTrip, toInput } from "./plan-trip";

function skill(tool: ReturnType<typeof planTrip>): Skill {
  return defineSkill({
    id: "itinerary",
    title: { zh: "行程", en: "Trip" },
    description: "Plan or revise a whole trip, with transport, hotel and sights, in this one step.",
    args: tripArgs,
    cues: {
      zh: phrases(
        "安排行程 规划行程 行程规划 行程安排 制定行程 排行程 排个行程 做个行程 旅行计划 旅游计划 旅行规划 做攻略 做个攻略",
      ),
      en: phrases("itinerary, plan a trip, plan my trip, plan our trip, plan me a trip, trip plan, travel plan"),
    },
    hints: {
      zh: phrases("行程 方案 玩 游玩 旅游 旅行 度假 游 之旅 自由行 逛 攻略 蜜月"),
      en: phrases("trip, vacation, holiday, getaway, honeymoon, city break, visit, spend, explore, sightseeing"),
    },
    examples: [
      "5月1日从上海去成都玩三天，两个人，预算六千，想看熊猫",
      "Plan a 4-day trip from Beijing to Chengdu starting Friday for 3 people under ¥12,000",
    ],
    tools: [tool],
    call: (args) => callOf(tool, toInput(args)),
    expansion,
    describe: describeTrip,
    elaborate: visitsByDay,
    summarise: summariseTrips,
    tripOutline: tripOutlineOf,
  });
}

/** The itinerary agent. Its tool needs the other agents, which it knows only through `runSkill`. */
export function itinerary(runSkill: RunSkill): Agent {
  return {
    id: "itinerary",
    instructions: "You plan whole trips. If none is possible, try the change that the notice names.",
    presenting:
      "Say which trip or place is recommended, which is the first, with its total; then how the others differ.",
    skills: [skill(planTrip(runSkill)), explore],
    internalSkills: [connections, buildTrips],
  };
}
