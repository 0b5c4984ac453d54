import { TOURS } from "@/lib/inventory/corpora";
import { searchOffers } from "@/lib/inventory/search";
import type { Runtime } from "@/lib/runtime";
import { embedAll, share } from "../retrieval";
import { withScratchRuntime } from "../scratch";
import { printTable } from "../table";
import { WISHES } from "./wishes";

interface Outcome {
  wish: string;
  right: string[];
  isHeldOut: boolean;
  found: string[];
}

async function searchAll(runtime: Runtime): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (const [index, line] of WISHES.trim().split("\n").entries()) {
    const [wish = "", codes] = line.split("|");
    const { items } = await searchOffers(runtime, { kind: "tour", query: wish }, "en");
    const found = items.map(({ code }) => code);
    outcomes.push({ wish, right: codes ? codes.split(" ") : [], isHeldOut: index % 2 === 1, found });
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
    share(
      possible.filter(({ isHeldOut }) => isHeldOut),
      isRight,
    ),
    share(possible, isAmongFirst(1)),
    share(
      outcomes.filter(({ right }) => right.length === 0),
      isRight,
    ),
  ];
}

export function measureQuality({ misses }: { misses?: boolean }): Promise<void> {
  async function measure(runtime: Runtime): Promise<void> {
    await embedAll(runtime, TOURS);
    const joined = await searchAll(runtime);
    printTable(
      ["Search", "Right tour in five", "Of those held out", "Right tour first", "None when none fits"],
      [
        ["Keywords", ...figures(await searchAll({ ...runtime, embedder: undefined }))],
        ["Joined", ...figures(joined)],
      ],
    );
    console.log(`Embedded by ${runtime.embedder?.model}.`);
    for (const { wish, found } of misses ? joined.filter((one) => !isRight(one)) : [])
      console.log(`${wish}: ${found.join(" ") || "nothing"}`);
  }
  return withScratchRuntime(measure, { SAMPLE_DATA: true });
}
