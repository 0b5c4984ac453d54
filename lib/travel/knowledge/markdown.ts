import { Lexer, type MarkedToken, type Token } from "marked";
import type { Block } from "./chunk";
import { HEADING_MARK } from "./cite";

const MAX_HEADING = 100;

/** Its words without their marks. A table's row repeats the header, so that it can be read alone. */
function plain(given: Token): string {
  const token = given as MarkedToken;
  const inline = ({ tokens }: { tokens: Token[] }): string => tokens.map(plain).join("");
  const lines = ({ tokens }: { tokens: Token[] }): string => tokens.map(plain).filter(Boolean).join("\n");
  switch (token.type) {
    case "table": {
      const header = token.header.map(inline);
      const cellsOf = (row: string[]): string[] =>
        row.flatMap((cell, at) => (cell ? [header[at], cell].filter(Boolean).join(": ") : []));
      return token.rows.map((row) => cellsOf(row.map(inline)).join("; ")).join("\n");
    }
    case "list":
      return token.items.map(lines).join("\n");
    case "blockquote":
      return lines(token);
    case "html":
      return token.text.replace(/<!--.*?(?:-->|$)|<[^<>]*>/gs, "");
    case "br":
      return "\n";
    default:
      if ("tokens" in token && token.tokens) return inline({ tokens: token.tokens });
      return "text" in token ? unwrapped(token.text) : "";
  }
}

/** Chinese has no space where a line was wrapped. */
export function unwrapped(text: string): string {
  return text.replace(/(?<=[\p{Script=Han}，。、；：])\n(?=\p{Script=Han})/gu, "").replaceAll("\n", " ");
}

/** A heading that opens the document is its title, unless it is one of several of its level. */
export function readMarkdown(text: string): { title?: string; blocks: Block[] } {
  const body = text.replace(/^---\n(?:[\w-]+:.*\n(?:[ -].*\n)*)+---\n/, "");
  const tokens = (Lexer.lex(body) as MarkedToken[]).filter(({ type }) => type !== "space");
  const [first, ...rest] = tokens;
  const isTitle =
    first?.type === "heading" && !rest.some((token) => token.type === "heading" && token.depth <= first.depth);
  const headings: string[] = [];
  const blocks: Block[] = [];
  for (const token of isTitle ? rest : tokens) {
    if (token.type === "heading") {
      headings.length = token.depth;
      headings[token.depth - 1] = plain(token).slice(0, MAX_HEADING);
    } else blocks.push({ section: headings.filter(Boolean).join(HEADING_MARK) || undefined, text: plain(token) });
  }
  return { title: isTitle ? plain(first).slice(0, MAX_HEADING) : undefined, blocks };
}
