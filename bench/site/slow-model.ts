import { setTimeout as sleep } from "node:timers/promises";
import { chatStream, roleOf } from "@/test/chat-stream";
import { standIn } from "@/test/stand-in";

const PLAN = { steps: [{ skill: "train", from: "Shanghai", to: "Hangzhou", date: "tomorrow" }], reply: "prose" };
const OPENINGS = ["First", "Next", "Then", "Also", "Besides", "Again", "Still", "Lastly"];
const THINGS = ["water", "snacks", "a coat", "a book", "a hat", "a map", "a pen", "a scarf"];
const SENTENCES = THINGS.flatMap((thing) => OPENINGS.map((opening) => `${opening}, she may like to bring ${thing}. `));
const SENTENCE_MS = 1000;

export interface SlowModel {
  settings: Record<string, string>;
  stop(): void;
}

/** It plans a train search, and then says a sentence a second for as long as `goesOn`, given how many it has said. */
export async function slowModel(goesOn: (said: number) => boolean): Promise<SlowModel> {
  const server = await standIn(async (call, response) => {
    server.calls.length = 0;
    const stream = chatStream(response);
    // A true figure first, so that the fact check has its work.
    const [, code, time] = /\b([GDC]\d+)\b.*?(\d\d:\d\d)/.exec(JSON.stringify(call.body)) ?? [];
    const sentences = [`${code} leaves at ${time}. `, ...SENTENCES];
    if (roleOf(call) === "planner") stream.say(JSON.stringify(PLAN));
    else
      for (let said = 0; goesOn(said) && !response.destroyed; said++) {
        stream.say(sentences[said % sentences.length] ?? "");
        await sleep(SENTENCE_MS);
      }
    stream.end();
  });
  return { settings: { LLM_MODEL: "scripted", LLM_BASE_URL: `${server.url}/v1` }, stop: server.stop };
}
