import type { Runtime } from "@/lib/runtime";
import { TOURS } from "@/lib/travel/inventory/corpora";
import { searchOffers } from "@/lib/travel/search";
import { embedAll, share } from "../retrieval";
import { withScratchRuntime } from "../scratch";
import { printTable } from "../table";
import { FRESH_WISHES, TUNING_WISHES, WISHES } from "./wishes";

interface Outcome {
  wish: string;
  right: string[];
  found: string[];
}

const linesOf = (list: string): string[] => list.trim().split("\n");
const half = (side: number): string[] => linesOf(WISHES).filter((_, index) => index % 2 === side);

const TUNED = { "Tuned on, first set": half(0), "Tuned on, second set": linesOf(TUNING_WISHES) };
const HELD_OUT = { "Held out, first set": half(1), "Held out, second set": linesOf(FRESH_WISHES) };

async function searchAll(runtime: Runtime, lines: string[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const line of lines) {
    const [wish = "", codes] = line.split("|");
    const { items } = await searchOffers(runtime, { kind: "tour", query: wish }, "en");
    outcomes.push({ wish, right: codes ? codes.split(" ") : [], found: items.map(({ code }) => code) });
  }
  return outcomes;
}

const isAmongFirst = (count: number) => (one: Outcome) =>
  one.found.slice(0, count).some((code) => one.right.includes(code));
const isRight = (one: Outcome): boolean => (one.right.length > 0 ? isAmongFirst(5)(one) : one.found.length === 0);

function figures(outcomes: Outcome[]): string[] {
  const possible = outcomes.filter(({ right }) => right.length > 0);
  return [
    share(possible, isRight),
    share(possible, isAmongFirst(1)),
    share(
      outcomes.filter(({ right }) => right.length === 0),
      isRight,
    ),
  ];
}

export function measureQuality({ tuning }: { tuning?: boolean }): Promise<void> {
  async function measure(runtime: Runtime): Promise<void> {
    await embedAll(runtime, TOURS);
    const rows: string[][] = [];
    for (const [name, lines] of Object.entries(tuning ? TUNED : { ...TUNED, ...HELD_OUT })) {
      const joined = await searchAll(runtime, lines);
      rows.push([name, "Keywords", ...figures(await searchAll({ ...runtime, embedder: undefined }, lines))]);
      rows.push([name, "Joined", ...figures(joined)]);
      for (const { wish, found } of tuning ? joined.filter((one) => !isRight(one)) : [])
        console.log(`${wish}: ${found.join(" ") || "nothing"}`);
    }
    printTable(["Wishes", "Search", "Right tour in five", "Right tour first", "None when none fits"], rows);
    console.log(`Embedded by ${runtime.embedder?.model}.`);
  }
  return withScratchRuntime(measure, { SAMPLE_DATA: true });
}
