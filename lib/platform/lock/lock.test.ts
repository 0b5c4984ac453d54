import { mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startProcess } from "@/test/process";
import { tempFolder } from "@/test/temp-folder";
import { lockFolder } from "./lock";

async function holdElsewhere(folder) {
  const holder = startProcess("test/lock-holder.ts", [folder]);
  await expect.poll(() => holder.output, { timeout: 20_000 }).toEqual({ stdout: "locked\n", stderr: "" });
  return holder;
}

it("refuses a folder that another process holds, until that process is killed", async () => {
  const folder = tempFolder();
  const holder = await holdElsewhere(folder);
  await expect(lockFolder(folder)).rejects.toThrow(`${folder} is in use`);
  await holder.kill();
  onTestFinished((await lockFolder(folder)).release);
  await expect(lockFolder(folder)).rejects.toThrow("in use");
});

it("lets exactly one of many take over after a crash", async () => {
  const folder = tempFolder();
  await (await holdElsewhere(folder)).kill();
  for (let round = 0; round < 10; round++) {
    const tries = await Promise.allSettled(Array.from({ length: 8 }, () => lockFolder(folder)));
    const outcomes = tries.map((attempt) => (attempt.status === "fulfilled" ? "held" : attempt.reason.code));
    expect(outcomes.sort()).toEqual(["held", ...Array(7).fill("in_use")]);
    await tries.find((attempt) => attempt.status === "fulfilled").value.release();
  }
});

it("tells apart folders whose paths are too long for a socket", async () => {
  const deep = join(tempFolder(), "很长的名字".repeat(12));
  const [one, other] = [join(deep, "one"), join(deep, "other")];
  for (const folder of [one, other]) mkdirSync(folder, { recursive: true });
  await holdElsewhere(one);
  await expect(lockFolder(one)).rejects.toThrow("in use");
  onTestFinished((await lockFolder(other)).release);
});

it.runIf(process.platform !== "win32")("keeps its socket from other users, and leaves none behind", async () => {
  const folder = tempFolder();
  await (await holdElsewhere(folder)).kill();
  await (await lockFolder(folder)).release();
  expect(statSync(join(folder, "lock")).mode & 0o777).toBe(0o700);
  expect(readdirSync(join(folder, "lock"))).toEqual([]);
});
