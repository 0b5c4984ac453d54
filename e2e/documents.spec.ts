import AxeBuilder from "@axe-core/playwright";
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
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.screenshot({ path: info.outputPath("desk.png") });

  await chat.open();
  await chat.ask("What is the luggage fee for a surfboard?");
  await expect(chat.reply).toContainText("Source: Sports gear, page 2.");

  await page.goto("/admin/documents");
  await main.getByRole("button", { name: /Sports gear/ }).click();
  await main.getByRole("button", { name: /^(删除|Delete)$/ }).click();
  await expect(main.getByRole("listitem")).toHaveCount(4);
});
