import { strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readDocument } from "./read-file";

async function read(name, content) {
  const { title, passages } = await readDocument(name, Buffer.from(content));
  return [title, ...passages.map(({ section = "", text }) => `${section} | ${text}`)];
}

describe("a text file", () => {
  it("has a title, and a level of headings for each kind of numbering", async () => {
    const text = `远山旅行社须知
第一章 报名
一、证件
出行须带身份证原件，
儿童可带户口簿。
二、付款
（一）定金
报名时付定金。
第二章 出行
行李自理。`;
    expect(await read("a.txt", text)).toEqual([
      "远山旅行社须知",
      "第一章 报名 › 一、证件 | 出行须带身份证原件，儿童可带户口簿。",
      "第一章 报名 › 二、付款 › （一）定金 | 报名时付定金。",
      "第二章 出行 | 行李自理。",
    ]);
  });

  it("keeps lists and numbered clauses in its text", async () => {
    const text = "一、携带物品\n1. 雨伞\n2. 水杯\n以上请自备。\n二、其他\n1. 迟到者不予等候。\n谢谢。\n三、附则";
    expect(await read("a.txt", text)).toEqual([
      "a",
      "一、携带物品 | 1. 雨伞 2. 水杯以上请自备。",
      "二、其他 | 1. 迟到者不予等候。\n谢谢。\n三、附则",
    ]);
  });

  it("has English headings too, but none in a wrapped sentence", async () => {
    const text = "1. Refunds\nWe refund in a week.\n\n2. Pets\n2.1 Dogs over ten kilos\nare not carried.";
    expect(await read("a.txt", text)).toEqual([
      "a",
      "1. Refunds | We refund in a week.",
      "2. Pets | 2.1 Dogs over ten kilos are not carried.",
    ]);
  });
});

describe("a Word file", () => {
  const run = (text, look = "") => `<w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r>`;
  const paragraph = (runs, style = "") => `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${runs}</w:p>`;
  const line = (text, style?) => paragraph(run(text), style);
  const table = (...rows) =>
    `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${line(cell)}</w:tc>`).join("")}</w:tr>`).join("")}</w:tbl>`;
  const STYLES = Object.entries({ a3: "Title", 1: "heading 1", 2: "heading 2", 10: "toc 1" })
    .map(([id, name]) => `<w:style w:styleId="${id}"><w:name w:val="${name}"/></w:style>`)
    .join("");
  const word = (body, notes = "") =>
    zipSync({
      "word/document.xml": strToU8(`<w:document><w:body>${body.join("")}</w:body></w:document>`),
      "word/styles.xml": strToU8(`<w:styles>${STYLES}</w:styles>`),
      "word/footnotes.xml": strToU8(`<w:footnotes>${notes}</w:footnotes>`),
    });

  it("gives its headings, tables and footnotes, and not its contents", async () => {
    const fees = table(["Notice", "Fee"], ["A week", "10%"], ["A day", "50%"]);
    const body = [line("Terms", "a3"), line("Refunds 2", "10"), line("Refunds", "1"), line("Tours", "2"), fees];
    expect(await read("a.docx", word(body, line("Fees include tax.")))).toEqual([
      "Terms",
      "Refunds › Tours | Notice: A week; Fee: 10%\nNotice: A day; Fee: 50%",
      " | Fees include tax.",
    ]);
  });

  it("leaves out what is deleted, struck out or hidden", async () => {
    const changed = `<w:del><w:r><w:delText>三</w:delText></w:r></w:del><w:ins>${run("五")}</w:ins>`;
    const runs = [run("退款"), run("不", "<w:strike/>"), changed, run("天到账。", '<w:strike w:val="0"/>')];
    const body = [line("一、退款"), paragraph(runs.join("") + run("内部备注", "<w:vanish/>"))];
    expect(await read("须知.DOCX", word(body))).toEqual(["须知", "一、退款 | 退款五天到账。"]);
  });

  it("is refused with the cause when it is something else", async () => {
    for (const bytes of ["words", zipSync({ "xl/workbook.xml": strToU8("<a/>") }), word([line("Hi")]).slice(0, 99)]) {
      await expect(read("a.docx", bytes)).rejects.toThrow("is not a .docx document");
    }
    await expect(read("a.docx", word([line("")]))).rejects.toThrow("no text");
    await expect(read("a.doc", "words")).rejects.toThrow(".docx");
  });
});
