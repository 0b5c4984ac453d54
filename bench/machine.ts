import { availableParallelism, cpus, loadavg } from "node:os";

export function printMachine(): void {
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}`;
  console.log(`Node ${process.versions.node}, ${machine}, load average ${loadavg()[1]?.toFixed(1)} over 5 minutes`);
}
