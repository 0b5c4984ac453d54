// Pages import this file, so it must stay free of server code.
import { z } from "zod";

export const DOCUMENT_TYPES = [".md", ".markdown", ".txt", ".docx", ".pdf"];
export const MAX_QUESTION = 200;

export const Passage = z.object({
  id: z.string(),
  document: z.string().describe("The document's title"),
  section: z.string().optional().describe("The headings that it stands under"),
  page: z.int().optional(),
  text: z.string().describe("As the document has it"),
  quote: z.string().describe("The part of `text` that best answers the question"),
});
export type Passage = z.infer<typeof Passage>;

export interface DeskDocument {
  id: string;
  source: "sample" | "operator";
  title: string;
  fileName: string;
  savedAt: string;
  passages: number;
}
