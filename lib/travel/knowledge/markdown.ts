import { Lexer, type MarkedToken, type Token } from "marked";
import { isNumbered, isNumberedName, type Paragraph, tableText, unwrapped } from "./outline";

/** A token's text without its Markdown. */
function plain(given: Token): string {
  const token = given as MarkedToken;
  const inline = ({ tokens }: { tokens: Token[] }): string => tokens.map(plain).join("");
  const lines = ({ tokens }: { tokens: Token[] }): string => tokens.map(plain).filter(Boolean).join("\n");
  switch (token.type) {
    case "table":
      return tableText(
        token.header.map(inline),
        token.rows.map((row) => row.map(inline)),
      );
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

export function readMarkdown(text: string): Paragraph[] {
  const body = text.replace(/^---\n(?:[\w-]+:.*\n(?:[ -].*\n)*)+---\n/, "");
  const tokens = (Lexer.lex(parted(body)) as MarkedToken[]).filter(({ type }) => type !== "space");
  return tokens.map((token) => {
    // A list of one item is a numbered line, and may be a heading.
    const number = token.type === "list" && token.ordered && isNumberedName(token.raw.trim()) ? `${token.start}. ` : "";
    return { text: number + plain(token), depth: depthOf(token) };
  });
}

/**
 * Adds blank lines before clauses and after headings. People write each on its own line, but Markdown would run them
 * together.
 */
function parted(text: string): string {
  return text.replace(/^.+(?=\n(.+))/gm, (line, next: string) => {
    const startsClause = /^(?:\*\*|【)/.test(next) || (isNumbered(next) && !/^\d\d?[.)] /.test(next));
    const isHeading =
      /^\*\*[^*]+\*\*\s*$/.test(line) || (isNumberedName(line) && !/^(?:[a-z\s]|\d\d?[.)] )/.test(next));
    return startsClause || isHeading ? `${line}\n` : line;
  });
}

const [BOLD_DEPTH, MAX_BOLD] = [7, 40];

/** A short paragraph that is all in bold serves as a heading. */
function depthOf(token: MarkedToken): number | undefined {
  if (token.type === "heading") return token.depth;
  const [only, other] = token.type === "paragraph" ? token.tokens : [];
  const isBold = only?.type === "strong" && !other && token.raw.length <= MAX_BOLD;
  return isBold && !/[。.!！?？]$|[:：]./.test(plain(only)) ? BOLD_DEPTH : undefined;
}
