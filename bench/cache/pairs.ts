import { readFile } from "node:fs/promises";
import { z } from "zod";
import { AppError, parseInput } from "@/lib/platform/errors";
import { Day } from "@/lib/platform/time";

/** Two messages, and whether one answer would do for both. */
export const Pair = z.object({ a: z.string().min(1), b: z.string().min(1), same: z.boolean(), now: Day.optional() });
export type Pair = z.infer<typeof Pair>;

export async function readPairs(file: string): Promise<Pair[]> {
  const text = await readFile(file, "utf8").catch((cause: Error) => {
    throw new AppError("invalid_request", `Cannot read ${file}: ${cause.message}`);
  });
  return text.split("\n").flatMap((line, index) => {
    try {
      return line.trim() ? [parseInput(Pair, JSON.parse(line))] : [];
    } catch (error) {
      throw new AppError("invalid_request", `${file}, line ${index + 1}: ${(error as Error).message}`);
    }
  });
}
