interface Example {
  message: string;
  plan: { steps: Record<string, unknown>[]; wishes?: string[]; reply?: string };
}

/** Shown to the planner's model. */
export const EXAMPLES: Example[] = [
  {
    message: "周五南京飞厦门，两个人，要靠窗",
    plan: {
      steps: [{ skill: "flight", from: "南京", to: "厦门", date: "周五", count: 2 }],
      wishes: ["靠窗"],
      reply: "prose",
    },
  },
  {
    message: "A car in Guilin on next week's warmest day",
    plan: {
      steps: [
        { skill: "weather", city: "Guilin", date: "next week" },
        { skill: "car", city: "Guilin", date: "$1.warmest" },
      ],
    },
  },
  { message: "Write me a poem", plan: { steps: [], reply: "off-topic" } },
];
