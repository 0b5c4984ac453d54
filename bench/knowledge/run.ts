import { Command } from "commander";
import { localeOf } from "@/lib/platform/text/locale-of";
import type { Runtime } from "@/lib/runtime";
import { searchKnowledge } from "@/lib/travel/knowledge/search";
import { PASSAGES } from "@/lib/travel/knowledge/store";
import { updateShop } from "@/lib/travel/shop";
import { embedAll, share } from "../retrieval";
import { withScratchRuntime } from "../scratch";
import { printTable } from "../table";
import { askShops } from "./ask-shops";
import { fitWeights } from "./fit";
import { QUESTIONS } from "./questions";

async function figures(runtime: Runtime): Promise<string[]> {
  const outcomes = [];
  for (const [index, line] of QUESTIONS.trim().split("\n").entries()) {
    const [question = "", answer] = line.split("|");
    const { items } = await searchKnowledge(runtime, question, localeOf(question, "en"));
    const rank = answer ? items.findIndex(({ text }) => text.includes(answer)) : -1;
    outcomes.push({ answer, rank, isSilent: items.length === 0, isHeldOut: index % 2 === 1 });
  }
  const answerable = outcomes.filter(({ answer }) => answer);
  return [
    share(answerable, ({ rank }) => rank === 0),
    share(answerable, ({ rank }) => rank >= 0),
    share(
      answerable.filter(({ isHeldOut }) => isHeldOut),
      ({ rank }) => rank >= 0,
    ),
    share(
      outcomes.filter(({ answer }) => !answer),
      ({ isSilent }) => isSilent,
    ),
  ];
}

export function run(args: string[]): Promise<void> {
  const { fit } = new Command("npm run bench -- knowledge")
    .description("Asks the sample documents and some shops' terms in a scratch database.")
    .option("--fit", "fit the search's weights to the shops' terms instead, and write weights.json")
    .parse(args, { from: "user" })
    .opts();
  if (fit) return fitWeights();
  async function measure(runtime: Runtime): Promise<void> {
    await embedAll(runtime, PASSAGES);
    printTable(
      ["Search", "Right passage first", "Among those cited", "Of those held out", "Silent when none answers"],
      [
        ["Keywords", ...(await figures({ ...runtime, embedder: undefined }))],
        ["Joined", ...(await figures(runtime))],
      ],
    );
    await updateShop(runtime, { userId: "operator", channel: "desk" }, { showSample: false });
    const outcomes = await askShops({ ...runtime, embedder: undefined });
    const rightOf = (answerable: boolean): string =>
      share(
        outcomes.filter(({ isAnswerable }) => isAnswerable === answerable),
        ({ isRight }) => isRight,
      );
    printTable(
      ["Shops' terms", "Right clause quoted", "Silent when none answers"],
      [["Keywords", rightOf(true), rightOf(false)]],
    );
  }
  return withScratchRuntime(measure, { SAMPLE_DATA: true });
}
