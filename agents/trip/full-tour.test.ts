import { afterAll, beforeAll, expect, it } from "vitest";
import { startChat } from "@/test/chat";
import { importText } from "@/test/import";
import { openTestRuntime } from "@/test/runtime";

const TOURS = `线路名称,出发城市,团期,成人价,余位
三亚亲子5日游,杭州,2027-02-08,4999,满
三亚亲子5日游,杭州,2027-02-15,4999,1
三亚亲子5日游,杭州,2027-02-22,4999,9
桂林山水3日游,广州,2027-02-08,1999,0`;

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({ SAMPLE_DATA: "off" });
  expect(await importText(runtime, "tour", TOURS)).toMatchObject({ faults: [] });
});
afterAll(() => runtime.close());

it.each([
  ["2月8日三亚跟团游 2个人", "三亚亲子5日游2月8日周一的团已满或已停止报名。还能报名的团期有2月22日周一。"],
  ["2月15日三亚跟团游 2个人", "只剩1个名额，不够2人。还能报名的团期有2月22日周一。"],
  ["桂林跟团游 2个人", "已满或已停止报名。目前没有其他名额足够的团期。"],
  ["Sanya tours on Feb 8 for 2 people", "is full or closed on Mon, Feb 8. It has room on Mon, Feb 22."],
])("says why a tour cannot take the party: %s", async (question, answer) => {
  const { text } = await (await startChat(runtime)).say(question);
  expect(text.split(answer), text).toHaveLength(2);
  expect(text).not.toMatch(/没有找到|found no/i);
});
