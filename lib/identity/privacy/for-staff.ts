// Masks personal details in what staff see of a conversation that the traveller did not pass to them.
import type { TraceRecord } from "@/lib/platform/trace/span";
import { type FoundContact, findContacts, maskContacts } from "./contacts";
import { redactDocuments } from "./redact";

/** A name is known only by the words that introduce it. */
const NAME =
  /(?<=我叫|(?:姓名|名字|联系人|乘客|出行人)(?:[:：是叫] ?))\p{Script=Han}{2,3}|(?<=\b(?:[Mm]y name(?: is|'s)|[Nn]ame:) )\p{L}+(?: \p{Lu}[\p{L}'-]*){0,2}/gu;
const REFERENCE = /(?<=\bSV-)[A-Z]{6}\b/gi;

/** The text with spaces in place of contacts and names, so that every other word keeps its position. */
export function withoutPersonal(text: string): string {
  const blank = (rest: string, { start, end }: FoundContact): string =>
    rest.slice(0, start) + " ".repeat(end - start) + rest.slice(end);
  return findContacts(text)
    .reduce(blank, text)
    .replace(NAME, (name) => " ".repeat(name.length));
}

/** The text with document numbers, contacts, order references and introduced names masked. */
export function maskedForStaff(text: string): string {
  return redactDocuments(maskContacts(text)).replace(NAME, "***").replace(REFERENCE, "***");
}

/**
 * Begins the name of a span that works on the user's own orders, preferences, history or enquiry. Such a span's inputs
 * may come from any earlier message, so staff see none of them.
 */
const OWN_AGENT = "account: ";
const INPUTS = ["args", "input"];

export function traceForStaff({ spans, ...trace }: TraceRecord): TraceRecord {
  const own = new Set<string | null>();
  const masked = spans.map(({ attributes, error, ...span }) => {
    if (span.name.startsWith(OWN_AGENT) || own.has(span.parentId)) own.add(span.id);
    const shown = Object.entries(attributes).filter(([name]) => !(own.has(span.id) && INPUTS.includes(name)));
    const mask = (_: string, value: unknown): unknown => (typeof value === "string" ? maskedForStaff(value) : value);
    return {
      ...span,
      attributes: JSON.parse(JSON.stringify(Object.fromEntries(shown), mask)),
      ...(error && { error: maskedForStaff(error) }),
    };
  });
  return { ...trace, spans: masked };
}
