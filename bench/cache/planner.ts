import { registry } from "@/agents";
import { readMessage } from "@/agents/planner/rules";
import { asWritten } from "@/agents/situation/for-model";
import { NOTHING_YET } from "@/agents/situation/situation";
import { localeOf } from "@/lib/platform/text/locale-of";
import type { Day } from "@/lib/platform/time";
import { type Call, standIn } from "@/test/stand-in";

export interface ScriptedPlanner {
  url: string;
  /** Names the message that it is about to be asked about. */
  expect(text: string, today: Day): void;
  stop(): void;
}

/** A model on loopback that plans what the rules guess, and passes on what they could not explain as wishes. */
export async function scriptedPlanner(): Promise<ScriptedPlanner> {
  let plan = "";
  const server = await standIn((call, response) => {
    const choices = [{ index: 0, delta: { content: replyTo(call, plan) }, finish_reason: "stop" }];
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(
      `data: ${JSON.stringify({ id: "reply", created: 0, model: "scripted", choices })}\n\ndata: [DONE]\n\n`,
    );
  });
  return {
    url: `${server.url}/v1`,
    stop: server.stop,
    expect(text, today) {
      const { steps, unapplied } = readMessage(text, {
        registry,
        today,
        locale: localeOf(text, "en"),
        ...NOTHING_YET,
      });
      const written = steps.map((step) => asWritten(step, registry));
      plan = JSON.stringify({ steps: written, wishes: unapplied, reply: steps.length > 0 ? "cards" : "advice" });
    },
  };
}

function replyTo({ body }: Call, plan: string): string {
  const role = (body as { messages: { content: string }[] }).messages[0]?.content ?? "";
  return role.startsWith("You plan") ? plan : "Have a good trip.";
}
