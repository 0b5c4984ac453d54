import { expect, it } from "vitest";
import { toGbk, utf16 } from "@/test/encodings";
import { decode } from "./decode";

const TEXTS = [
  "名称,城市\n如家,北京",
  "name,city,price\r\nInn,亳州,300\r\n",
  "車次,出發站\nG1,臺北\n",
  "一、退款\n出发前七天取消可以全额退款，之后取消收取三成费用。\n二、行李\n行李自理。\n",
  'Add <meta charset="gbk"> to the page. 中文说明如下。\n',
  `name,city\n${"Inn,Beijing\n".repeat(25_000)}如家酒店,北京\n`,
];

it.each([
  ["utf-8", "", (text) => Buffer.from(text)],
  ["utf-8", "\ufeff", (text) => Buffer.from(text)],
  ["gb18030", "", toGbk],
  ["utf-16le", "", utf16],
  ["utf-16le", "\ufeff", utf16],
  ["utf-16be", "", (text) => utf16(text).swap16()],
  ["utf-16be", "\ufeff", (text) => utf16(text).swap16()],
])("reads %s after the mark %j, however little of it is Chinese", (encoding, mark, encode) => {
  for (const text of TEXTS) {
    const read = decode(encode(mark + text));
    expect([read.encoding, read.text.slice(-99)]).toEqual([encoding, text.slice(-99)]);
    expect(read.text.length).toBe(text.length);
  }
});

it("refuses other encodings and damaged text, and does not guess at them", () => {
  const damaged = Buffer.concat([Buffer.from("名称,城市\n如家,北京\n"), Buffer.from([0xe4, 0xff])]);
  for (const bytes of [Buffer.from("name,city\nHôtel Café,Zürich\n", "latin1"), damaged]) {
    expect(() => decode(bytes)).toThrow("encoding is damaged");
  }
});
