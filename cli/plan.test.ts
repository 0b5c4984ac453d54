import { expect, it } from "vitest";
import { startProcess } from "@/test/process";

const user = (text: string) => ({ role: "user", text });

it("plans the last turn of each good line, and names each bad one", async () => {
  const turns = [user("西安到成都的火车"), { role: "assistant", text: "哪天出发？" }, user("明天")];
  const lines = [
    JSON.stringify({ id: "a", now: "2027-03-03", turns }),
    "{",
    JSON.stringify({ id: "b", now: "2027-03-03", timeZone: "Mars/Base", turns }),
    "",
    JSON.stringify({ id: "c", now: "2027-03-03T20:00:00Z", turns: [user("a window seat on a train today")] }),
  ];
  const { child, ended } = startProcess("cli/main.ts", ["plan"]);
  child.stdin.end(lines.join("\n"));
  const { status, stdout, stderr } = await ended;

  const answers = stdout.trim().split("\n");
  expect(answers.map((line) => JSON.parse(line))).toMatchObject([
    { id: "a", route: "rules", steps: [{ skill: "train", args: { date: "2027-03-04" }, missing: [] }] },
    // It is already the 4th in Shanghai.
    { id: "c", route: "guess", steps: [{ args: { date: "2027-03-04" } }] },
  ]);
  expect(stderr).toMatch(/^line 2: not valid JSON.*\nline 3: timeZone: unknown time zone "Mars\/Base"/);
  expect(status).toBe(1);
});
