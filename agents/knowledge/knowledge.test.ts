import { afterAll, beforeAll, expect, it } from "vitest";
import { readDocument } from "@/lib/travel/knowledge/read-file";
import { deleteDocument, saveDocument } from "@/lib/travel/knowledge/store";
import { startChat, withSettings } from "@/test/chat";
import { scriptedModel } from "@/test/model";
import { read } from "@/test/reading";
import { openTestRuntime } from "@/test/runtime";

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime({}, undefined, { sample: true });
});
afterAll(() => runtime.close());

const ask = async (text, on = runtime) => (await startChat(on)).say(text);

it.each([
  ["火车票退票要手续费吗", "knowledge"],
  ["Can I bring my dog on the train?", "knowledge"],
  ["refund policy", "knowledge"],
  ["明天北京到上海的机票，能带多少行李", "flight knowledge"],
  ["what is the refund rule for trains?", "knowledge"],
  ["北京到上海的高铁能带多少行李", "knowledge"],
  ["what's the baggage allowance on flights to Tokyo?", "knowledge"],
  ["高铁有什么行李限制", "knowledge"],
  ["飞机行李限额", "knowledge"],
  ["show me the cancellation policy for hotels", "knowledge"],
  ["If I book a tour, can I cancel it?", "knowledge"],
  ["租车要押金吗", "knowledge"],
  ["which hotel in Rome has the best cancellation policy?", "hotel"],
  ["有什么退改政策宽松的酒店", "hotel"],
  ["不限制里程的租车", "car"],
  ["北京到上海的机票含行李多少钱", "flight"],
  ["travel insurance policy for Japan", "insurance"],
  ["how early is the first train?", "train"],
  ["what are the rules of chess", ""],
  ["cancel my order", "orders"],
  ["which insurance covers skiing", "insurance"],
  ["杭州明天的酒店 | 可以带宠物吗", "hotel"],
  ["what do cats eat", ""],
  ["somewhere warm with kids", "explore"],
  ["concerts in Beijing | somewhere around Shanghai", "concert"],
])("gives %s to: %s", (text, skills) => {
  expect(
    read(text)
      .steps.map(({ skill }) => skill)
      .join(" "),
  ).toBe(skills);
});

it("quotes and cites the sample, labels it, and says when it does not answer", async () => {
  expect((await ask("退款多久到账")).text).toMatch(/7 个工作日.*出处：退改规则 › 退款到账.*示例文档/s);
  const silent = await ask("Can I bring a bicycle on the train?");
  expect([silent.items, silent.text]).toEqual([[], expect.stringMatching(/^The documents .* do not answer/)]);
  expect((await ask("退款多久到账", withSettings(runtime, { SAMPLE_DATA: "off" }))).items).toEqual([]);
});

it("answers from the operator's documents alone, in a model's words if they hold", async () => {
  const actor = { userId: "operator", channel: "desk" };
  const save = (fee) => saveDocument(runtime, actor, "fees.md", Buffer.from(`# Fees\nThe refund fee is ¥${fee}.`));
  await save(40);
  const { id } = await save(50);
  const model = await scriptedModel();
  model.follow({ presenter: ["It costs ¥50.", "It costs ¥40."] });
  const withModel = withSettings(runtime, model.settings);
  const [sound, invented] = [await ask("refund fee", withModel), await ask("What is the refund fee?", withModel)];
  model.stop();
  expect(sound.text).toMatch(/^It costs ¥50\.\s+Source: Fees\.$/);
  expect(invented.text).toMatch(/^Terms: “The refund fee is ¥50”/);
  await deleteDocument(runtime, actor, id);
  expect((await ask("退款多久到账")).results[0].sources).toEqual(["sample"]);
});

it("lets a model advise where the documents are silent", async () => {
  const actor = { userId: "operator", channel: "desk" };
  const { id } = await saveDocument(runtime, actor, "hours.md", Buffer.from("# Hours\nThe office opens at nine."));
  const model = await scriptedModel();
  model.follow({ presenter: ["Ask the seller before you cancel."] });
  const { text } = await ask("refund fee", withSettings(runtime, model.settings));
  model.stop();
  await deleteDocument(runtime, actor, id);
  expect(text).toContain("Ask the seller before you cancel.");
});

it("reads tables and long text without loss, and refuses what has no text", async () => {
  const long = "托运行李须贴好标签。".repeat(40);
  const markdown = `# T\n## A\n| Class | Kg |\n|-|-|\n| **Economy** | 20 |\n## B\n${long}`;
  const [table, ...rest] = (await readDocument("a.md", Buffer.from(markdown))).passages;
  expect(table).toEqual({ section: "A", text: "Class: Economy; Kg: 20" });
  expect([rest.length, rest.map(({ text }) => text).join("")]).toEqual([3, long]);
  await expect(readDocument("a.txt", Buffer.from(" \n"))).rejects.toThrow("no text");
  await expect(readDocument("a.pdf", Buffer.from("no"))).rejects.toThrow("not a PDF");
  await expect(readDocument("a.pptx", Buffer.from("no"))).rejects.toThrow(".pdf");
});
