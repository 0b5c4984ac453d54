import { expect, it } from "vitest";
import { readPdf } from "./pdf";

const CONTENT = "BT /F1 12 Tf 50 700 Td (Surfboards are) Tj 0 -14 Td (luggage.) Tj 0 -14 Td (Skis too.) Tj ET";
const PDF = `%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F1 5 0 R>>>>>>endobj
4 0 obj<</Length ${CONTENT.length}>>stream
${CONTENT}
endstream endobj
5 0 obj<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>endobj
trailer<</Root 1 0 R>>`;

it("joins a PDF's wrapped lines into paragraphs, with their page", async () => {
  expect(await readPdf(Buffer.from(PDF))).toEqual([
    { page: 1, text: "Surfboards are luggage." },
    { page: 1, text: "Skis too." },
  ]);
});

it.each([
  ["UniGB-UCS2-H", "884c674e81ea7406"],
  ["GBK-EUC-H", "d0d0c0eed7d4c0ed"],
])("reads Chinese in a font that is not embedded, encoded as %s", async (encoding, codes) => {
  const font = `/Subtype/Type0/BaseFont/STSong-Light/Encoding/${encoding}/DescendantFonts[<</Type/Font/Subtype/CIDFontType0
    /BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>
    /FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>>>]`;
  const pdf = PDF.replace("/Subtype/Type1/BaseFont/Helvetica", font).replace(
    CONTENT,
    `BT /F1 12 Tf 50 700 Td <${codes}> Tj ET`.padEnd(CONTENT.length),
  );
  expect(await readPdf(Buffer.from(pdf))).toEqual([{ page: 1, text: "行李自理" }]);
});

it("does not run a numbered line into a full line that ends its sentence", async () => {
  const pdf = PDF.replace("Surfboards are", "Skis are free.").replace("luggage.", "2. Pets ");
  expect((await readPdf(Buffer.from(pdf))).map(({ text }) => text)).toEqual(["Skis are free.", "2. Pets", "Skis too."]);
});
