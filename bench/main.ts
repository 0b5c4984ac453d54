import { loadEnvFile } from "@/cli/env-file";
import { isAppError } from "@/lib/platform/errors";

interface Benchmark {
  about: string;
  /** `run` is given the arguments after the benchmark's name, and prints its figures to standard output. */
  load(): Promise<{ run(args: string[]): Promise<void> }>;
}

const BENCHMARKS: Record<string, Benchmark> = {
  import: { about: "how a large import scales, and how quick search is after it", load: () => import("./import") },
  turns: { about: "a turn's time, beside three agent frameworks", load: () => import("./turns/run") },
  load: { about: "one app's throughput, open streams and memory, on Postgres", load: () => import("./load/run") },
  thread: { about: "how long a long thread takes to open, beside a short one", load: () => import("./thread/run") },
  faults: { about: "whether anything is lost while servers die under load", load: () => import("./faults/run") },
  model: { about: "how well your own model plans, and whether it invents facts", load: () => import("./model/run") },
  cache: {
    about: "whether the caches are ever wrong, and how many calls they save",
    load: () => import("./cache/run"),
  },
  trips: { about: "whether planned trips are sound, and how quickly they come", load: () => import("./trips/run") },
  open: { about: "how quick the open questions are, beside a plain search", load: () => import("./open/run") },
  tours: { about: "how well tour search finds wishes, and how quick it is", load: () => import("./tours/run") },
  embedder: { about: "the memory and time that the local embedding model costs", load: () => import("./embedder/run") },
  knowledge: { about: "how well the sample documents answer questions", load: () => import("./knowledge/run") },
};

async function main([name = "", ...args]: string[]): Promise<void> {
  const benchmark = Object.hasOwn(BENCHMARKS, name) ? BENCHMARKS[name] : undefined;
  if (!benchmark) {
    const list = Object.entries(BENCHMARKS).map(([known, { about }]) => `  ${known.padEnd(11)}${about}`);
    console.error(["Usage: npm run bench -- NAME [--help]", ...list].join("\n"));
    process.exit(name === "--help" ? 0 : 1);
  }
  loadEnvFile();
  await (await benchmark.load()).run(args);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(isAppError(error) ? error.message : error);
  process.exit(1);
});
