// What pages know of the shop's documents and answers. They import this file, so it must stay free of server code.
import { z } from "zod";
import type { Lack } from "../result";

export const DOCUMENT_TYPES = [".md", ".markdown", ".txt", ".docx", ".pdf"];
export const MAX_QUESTION = 200;

export const Passage = z.object({
  id: z.string(),
  document: z.string().describe("The document's title"),
  section: z.string().optional().describe("The headings that it stands under"),
  page: z.int().optional(),
  text: z.string().describe("As the document has it"),
  quote: z.string().describe("The part of `text` that best answers the question"),
  origin: z
    .enum(["details", "answer", "terms"])
    .optional()
    .describe("When it is from no document: the shop's details, an answer that it wrote, or the terms that it charges"),
});
export type Passage = z.infer<typeof Passage>;

/** Whether an item is the shop's own reply, which is shown as it stands, and neither cited nor reworded. */
export const isReply = (item: unknown): boolean => ["details", "answer"].includes(Object(item).origin);

export const MAX_ANSWER = 1000;

/** Why a turn went unanswered. */
export type GapReason = Lack | "undocumented" | "not-understood";

/** What a traveller would get for a message. */
export interface Trial {
  reply: string;
  taps: string[];
  items: Passage[];
  sources: string[];
  gap?: GapReason;
}

export interface DeskAnswer {
  id: string;
  question: string;
  answer: string;
  savedAt: string;
}

export interface DeskDocument {
  id: string;
  source: "sample" | "operator";
  title: string;
  fileName: string;
  savedAt: string;
  passages: number;
}
