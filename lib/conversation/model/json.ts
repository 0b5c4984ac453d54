import { jsonrepair } from "jsonrepair";

/** Strings are matched whole, even an unfinished one, so that brackets inside them do not count. */
const TOKEN = /"(?:[^"\\]|\\.)*(?:"|\\?$)|[{}[\]]/gs;

export interface ParsedJson {
  value: unknown;
  /** The text was not plain, valid JSON. */
  repaired: boolean;
}

/** The JSON in a model's reply, mended if it is fenced, wrapped in words, loosely quoted or cut short. */
export function parseReply(text: string): ParsedJson | undefined {
  try {
    return { value: JSON.parse(text), repaired: false };
  } catch {
    const start = text.search(/[{[]/);
    const end = Math.max(text.lastIndexOf("}"), text.lastIndexOf("]")) + 1;
    try {
      return start < 0 || end <= start
        ? undefined
        : { value: JSON.parse(jsonrepair(text.slice(start, end))), repaired: true };
    } catch {
      return undefined;
    }
  }
}

/** The objects that are complete so far in the list under `key`, while the JSON is still being written. */
export function finishedItems(text: string, key: string): unknown[] {
  const list = new RegExp(`"${key}"\\s*:\\s*\\[`).exec(text);
  if (!list) return [];
  const items: unknown[] = [];
  const rest = text.slice(list.index + list[0].length);
  let [depth, start] = [0, 0];
  for (const { 0: token, index } of rest.matchAll(TOKEN)) {
    if (token === "{" || token === "[") {
      if (depth === 0) start = index;
      depth += 1;
    } else if (token === "}" || token === "]") {
      depth -= 1;
      if (depth < 0) break;
      if (depth === 0) items.push(parseReply(rest.slice(start, index + 1))?.value);
    }
  }
  return items;
}

/**
 * Splits an object that is still being written at its top-level field `key`, into the fields before it and the text
 * after. Undefined until that field arrives.
 */
export function splitAtField(text: string, key: string): { before: unknown; after: string } | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "{" || token === "[") depth += 1;
    else if (token === "}" || token === "]") depth -= 1;
    const colon = depth === 1 && token === `"${key}"` && /^\s*:\s*/.exec(text.slice(index + token.length));
    if (!colon) continue;
    const before = parseReply(`${text.slice(0, index).replace(/,\s*$/, "")}}`)?.value;
    return { before, after: text.slice(index + token.length + colon[0].length) };
  }
  return undefined;
}

/** As much as has arrived of the JSON string that the text begins with. */
export function stringSoFar(text: string): string {
  const [, written = ""] = /^"((?:[^"\\]|\\u[\da-fA-F]{4}|\\["\\/bfnrt])*)/.exec(text) ?? [];
  // Models write line breaks into strings unescaped.
  return JSON.parse(`"${written.replace(/\p{Cc}/gu, (control) => JSON.stringify(control).slice(1, -1))}"`);
}

/** Text from users or tools, as JSON under a label, so that it cannot pass for a part of the prompt. */
export function quoted(label: string, data: unknown): string {
  return `${label}: ${JSON.stringify(data)}`;
}
