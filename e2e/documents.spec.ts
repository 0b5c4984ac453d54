import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";
import { signInAsOperator } from "./operator";

test("the chat answers from the sample, then from the operator's PDF", async ({ page, chat }, info) => {
  await chat.ask("充电宝能带上飞机吗");
  await expect(chat.card(/规则与须知|Terms/)).toContainText("100Wh");
  await expect(chat.reply).toContainText("示例文档");
  await page.screenshot({ path: info.outputPath("card.png") });

  const printer = await page.context().newPage();
  await printer.setContent(
    `<p>Welcome.</p><p style="break-before: page">Surfboards are luggage, for a fee of ¥120.</p>`,
  );
  const buffer = await printer.pdf();
  await printer.close();

  await signInAsOperator(page);
  await page.goto("/admin/documents");
  const main = page.getByRole("main");
  await expect(main.getByRole("listitem")).toHaveCount(4);
  await page.getByLabel(/要添加的文档|Documents to add/).setInputFiles([
    { name: "broken.pdf", mimeType: "application/pdf", buffer: Buffer.from("no") },
    { name: "Sports gear.pdf", mimeType: "application/pdf", buffer },
  ]);
  await expect(main.getByRole("alert")).toContainText("broken.pdf");
  await expect(main.getByRole("listitem")).toHaveText([/Sports gear/]);
  await main.getByRole("textbox").fill("What is the fee for a surfboard?");
  await page.keyboard.press("Enter");
  await expect(main.getByRole("figure")).toContainText(/¥120.*Sports gear.*2/);
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath("desk.png") });

  await chat.open();
  await chat.ask("What is the luggage fee for a surfboard?");
  await expect(chat.reply).toContainText("Source: Sports gear, page 2.");

  await page.goto("/admin/documents");
  await main.getByRole("button", { name: /Sports gear/ }).click();
  await main.getByRole("button", { name: /^(删除|Delete)$/ }).click();
  await expect(main.getByRole("listitem")).toHaveCount(4);
});

test("a question that went unanswered is answered from the dashboard, for the next customer", async ({
  page,
  chat,
}, info) => {
  for (const text of ["可以带无人机吗", "无人机让带不"]) await chat.ask(text);
  await signInAsOperator(page);
  await page.goto("/admin");
  const list = page.getByRole("region", { name: "没答上来的提问" });
  const line = list.getByRole("listitem").filter({ hasText: "无人机" });
  await expect(line).toContainText(/问了 2 次.*当时的回复/);
  await line.getByRole("button", { name: "补充回答" }).click();
  await line.getByLabel("你的回答").fill("可以带，景区内不能飞。");
  await expectAccessible(page);
  await page.screenshot({ path: info.outputPath("unanswered.png") });
  await line.getByRole("button", { name: "保存回答" }).click();
  await expect(line).toHaveCount(0);

  await chat.open();
  await chat.ask("我想航拍，行吗");
  await expect(chat.reply).toContainText("可以带，景区内不能飞。");

  await page.goto("/admin/documents");
  const answers = page.getByRole("region", { name: "你的回答" });
  await answers.getByRole("button", { name: /^修改/ }).click();
  await answers.getByRole("textbox", { name: "你的回答" }).fill("不可以带。");
  await answers.getByRole("button", { name: "保存回答" }).click();
  await expect(answers.getByRole("textbox")).toHaveCount(0);
  const trial = page.getByRole("region", { name: "试问一句" });
  await trial.getByRole("textbox").fill("能带无人机吗");
  await page.keyboard.press("Enter");
  await expect(trial).toContainText("不可以带。");
  await expectAccessible(page);
  await answers.getByRole("button", { name: /^删除“/ }).click();
  await answers.getByRole("button", { name: "删除", exact: true }).click();
  await expect(answers.getByRole("listitem")).toHaveCount(0);
});
