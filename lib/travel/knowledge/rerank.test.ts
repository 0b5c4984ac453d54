import { expect, it } from "vitest";
import { topicsIn } from "./question";
import { readDocument } from "./read-file";
import { rerank } from "./rerank";

it.each([
  ["让我小舅顶上可以吗", "substitute"],
  ["最后只有我们报，招不满咋办", "minGroup"],
  ["不想跟不熟的人同屋", "single"],
  ["围巾忘在你们那了", "lost"],
  ["日子选错了", "reschedule"],
  ["我们12个人一起能便宜吗", "groupRate"],
  ["when do we need to be gone on Monday", "checkOut"],
  ["could we stay only the Friday night", "minStay"],
  ["my aunt struggles with the stairs", "disability"],
  ["could my neighbour take the ticket", "substitute"],
  ["we're staying elsewhere, can we join", "nonGuest"],
])("takes %s for %s", (question, subject) => {
  expect(topicsIn(question)).toContain(subject);
});

it("takes no word inside a phrasing for a subject of its own", () => {
  expect(topicsIn("I left my scarf in the shower")).toEqual(["lost"]);
});

it("cuts Chinese into the words that leave nothing over", () => {
  expect(topicsIn("你们有电梯吗")).toEqual(["lift"]);
});

const TERMS = `# Terms

1. **Canceling.** Cancel ten days ahead and we refund everything. After that you lose half of the price.
2. **Meals.** Breakfast is served in the garden from eight until ten on every day of the week.
3. **Diets.** With a day's notice our cook can leave out gluten, dairy or nuts from any dish.
4. **Footwear.** Boots are needed on every walk, since the paths are rough and often muddy.
5. **Concessions.** Students have a discount of ten percent on showing a card to the guide.
6. **Dogs.** They are welcome in the cottage and in the orchard. They may not be left alone there.
`;

async function quoteFor(question: string): Promise<string | undefined> {
  const { title, passages } = await readDocument("terms.md", Buffer.from(TERMS));
  const candidates = passages.map(({ section, text }) => ({ document: title, section: section ?? null, text }));
  return rerank(question, candidates)[0]?.quote;
}

it.each([
  ["My son has a fever so we can't come. What do we lose?", "half of the price"],
  ["I have a nut allergy. Is breakfast all right?", "leave out gluten"],
  ["can the beagle come", "left alone"],
  ["I'm expecting. Can I get a refund?", "half of the price"],
])("answers %s with the whole of its clause", async (question, words) => {
  expect(await quoteFor(question)).toContain(words);
});

it.each(["Can I hire boots?", "Is there a discount for a group of nine?", "Any discount for returning guests?"])(
  "quotes no clause that is only near to %s",
  async (question) => {
    expect(await quoteFor(question)).toBeUndefined();
  },
);

it("cuts a list between its items, and never inside one", async () => {
  const { passages } = await readDocument("terms.md", Buffer.from(TERMS));
  expect(passages.map(({ text }) => text.split(".")[0])).toEqual([
    "Canceling",
    "Meals",
    "Diets",
    "Footwear",
    "Concessions",
    "Dogs",
  ]);
});

it.each([
  "须知\n\n一、宠物\n欢迎小型犬入住。\n二、停车\n门口有五个车位。",
  "# 须知\n\n**宠物**\n欢迎小型犬入住。\n**停车**\n门口有五个车位。",
  "# 须知\n\n【宠物】欢迎小型犬入住。\n【停车】门口有五个车位。",
])("tells clauses apart in Markdown with no blank lines: %j", async (text) => {
  const { title, passages } = await readDocument("terms.md", Buffer.from(text));
  const candidates = passages.map(({ section, text }) => ({ document: title, section: section ?? null, text }));
  expect(rerank("车停哪", candidates)[0]?.quote).toMatch(/^(【停车】)?门口有五个车位。$/);
});
