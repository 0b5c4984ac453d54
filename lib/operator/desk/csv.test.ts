import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, it } from "vitest";
import { csvLine } from "./csv";

it.each([
  ["=1+1", "'=1+1"],
  ["+86 138", "'+86 138"],
  [" @SUM(A1)", "' @SUM(A1)"],
  ["＝1", "'＝1"],
  ["a;-1", "a;'-1"],
  ["01012345678", "'01012345678"],
  ["110105194912310021", "'110105194912310021"],
  ['Anne-Marie "Jo", O\'Neil', 'Anne-Marie "Jo", O\'Neil'],
  ["lin@example.com", "lin@example.com"],
  [12.5, "12.5"],
])("writes %j so that it reads as %j", (cell, read) => {
  expect(parse(csvLine([cell, "next"]))).toEqual([[read, "next"]]);
});

it("gives no cell that begins a formula, whichever separator the spreadsheet expects", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'=+-@ \t\r\n",;a1\u200b'), maxLength: 8 });
  const isSafe = (cells) => {
    const line = csvLine(["SV-A", ...cells]);
    const pieces = [...parse(line, { record_delimiter: "\r\n" }).flat(), ...line.split(/[;\t\r\n]/)];
    return pieces.every((piece) => !/^[\s"\u200b]*[=+\-@]/.test(piece));
  };
  fc.assert(fc.property(fc.array(cell, { maxLength: 3 }), isSafe), { seed: 4, numRuns: 3000 });
});
