import { chance } from "@/lib/platform/chance";

/** Random choices that depend only on the seed. */
export function dice(seed: string) {
  let throws = 0;
  const next = (): number => chance(`${seed} ${throws++}`);
  const int = (least: number, most: number): number => least + Math.floor(next() * (most - least + 1));
  return {
    int,
    one: <T>(items: readonly T[]): T => items[int(0, items.length - 1)] as T,
    maybe: <T>(odds: number, value: T): T | undefined => (next() < odds ? value : undefined),
  };
}
