import { devNull } from "node:os";
import { expect, it, onTestFinished } from "vitest";
import { readThread } from "@/lib/conversation/chat/read-thread";
import { listThreads } from "@/lib/conversation/chat/threads";
import { searchHistory } from "@/lib/conversation/memory/history";
import { readConfig } from "@/lib/platform/config";
import { openRuntime } from "@/lib/runtime";
import { saveProducts } from "@/lib/travel/inventory/save";
import { train } from "@/test/booking";
import { startChat } from "@/test/chat";
import { NOW } from "@/test/runtime";
import { tempFolder } from "@/test/temp-folder";

it("keeps each thread's messages and task, and each user's preferences and history, across a restart", async () => {
  const settings = { OFFLINE: "1", LOG_LEVEL: "silent", EMBEDDING_DIR: devNull, SAMPLE_DATA: "off" };
  const config = readConfig({ ...settings, DATA_DIR: tempFolder() });
  const start = async () => ({ ...(await openRuntime(config)), now: () => NOW });
  let runtime = await start();
  onTestFinished(() => runtime.close());
  await saveProducts(runtime.db, "operator", [train()]);

  const { userId, threadId, say } = await startChat(runtime);
  const lengthOf = async (id) => (await readThread(runtime, userId, id)).messages.length;
  await say("我喜欢坐一等座");
  expect(await lengthOf(threadId)).toBe(2);
  await say("明天杭州到宁波的火车");
  expect(await lengthOf(threadId)).toBe(4);

  async function expectScopes() {
    const fresh = await startChat(runtime, userId);
    const [step] = (await fresh.say("后天的火车")).steps;
    expect([step.missing, step.args.seat, await lengthOf(fresh.threadId)]).toEqual([["from", "to"], "first", 2]);
    expect((await fresh.say("上次我查的那趟车")).text).toContain("杭州到宁波");

    const other = await startChat(runtime);
    expect([await listThreads(runtime, other.userId), await searchHistory(runtime, other.userId)]).toEqual([[], []]);
    await expect(readThread(runtime, other.userId, threadId)).rejects.toThrow("no such thread");
    await expect((await startChat(runtime, other.userId, threadId)).say("那后天呢")).rejects.toThrow("no such thread");
    expect((await other.say("明天杭州到宁波的火车")).steps[0].args.seat).toBeUndefined();
  }
  await expectScopes();

  await runtime.close();
  runtime = await start();
  await expectScopes();
  const { steps } = await (await startChat(runtime, userId, threadId)).say("那后天呢");
  expect(steps[0].args).toMatchObject({ from: { name: "杭州" }, date: "2027-01-10", seat: "first" });
  expect(await lengthOf(threadId)).toBe(6);
});
