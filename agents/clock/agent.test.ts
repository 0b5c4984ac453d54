import { expect, it, onTestFinished } from "vitest";
import { registry as shipped } from "@/agents";
import { createRegistry } from "@/lib/conversation/coordinator/registry";
import { startChat } from "@/test/chat";
import { openTestRuntime } from "@/test/runtime";
import { clock } from "./agent";

it("needs only its line in the registry to be planned, asked back and answered", async () => {
  const runtime = await openTestRuntime();
  onTestFinished(() => runtime.close());
  const registry = createRegistry([...shipped.agents, clock]);
  const { say } = await startChat(runtime);
  expect((await say("What is the local time?", { registry })).text).toContain("Which city?");
  expect((await say("London", { registry })).text).toBe("Local time in London: 01:00 (Europe/London).");
  expect((await say("东京现在几点", { registry })).text).toContain("10:00");
});
