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
