// Loaded into a server that is measured, to tell the benchmark what that process has used.
process.on("message", ({ collect }) => {
  if (collect) globalThis.gc();
  const { rss, heapUsed } = process.memoryUsage();
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const mb = (bytes) => bytes / 2 ** 20;
  process.send({ cpuMs: (userCPUTime + systemCPUTime) / 1000, rss: mb(rss), heap: mb(heapUsed), peak: maxRSS / 1024 });
});
