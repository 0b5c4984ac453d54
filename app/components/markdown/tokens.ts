// Reads a reply as light Markdown. What is not read as markup stays in the text, as typed.
import { Marked, type MarkedToken, type TokenizerExtension } from "marked";
import { ADDRESS } from "@/lib/platform/text/markdown";

const never = (): undefined => undefined;

/** CommonMark refuses "**价格：**553", since Chinese has no space to follow the punctuation. */
const bold: TokenizerExtension = {
  name: "bold",
  level: "inline",
  tokenizer(source) {
    const [raw, text] = /^\*\*(?!\s)((?:\\.|[^*\\\n])+)(?<!\s)\*\*(?!\*)/.exec(source) ?? [];
    return raw && text ? { type: "strong", raw, text, tokens: this.lexer.inlineTokens(text) } : undefined;
  },
};

const BARE_ADDRESS = new RegExp(`^${ADDRESS.source}`);

const reader = new Marked({
  extensions: [bold],
  tokenizer: {
    html: never,
    tag: never,
    def: never,
    // "3~5°C, 8~9°C" is not struck out, an indented line is not code, and a line over dashes is not a heading.
    del: never,
    code: never,
    lheading: never,
    // The stock rule takes the Chinese that follows an address for a part of it.
    url(source) {
      const raw = BARE_ADDRESS.exec(source)?.[0].replace(/[.,:;!?')]+$/, "");
      if (raw) return { type: "link", raw, text: raw, href: raw, tokens: [{ type: "text", raw, text: raw }] };
    },
  },
});

const BLOCKS = [/^(?:[-*+]|\d{1,9}[.)])\s/, /^>/, /(?<!\\)\|/];

/**
 * Puts blank lines between blocks. Without them, Markdown would run a plain line into the list, quotation or table
 * above it.
 */
function partBlocks(text: string): string {
  const lines: string[] = [];
  let [above, isFenced] = [-1, false];
  for (const line of text.split("\n")) {
    const kind = /^\s+\S/.test(line) ? above : BLOCKS.findIndex((start) => start.test(line));
    const isTableHead = kind === 2 && above === -1;
    if (kind !== above && !isFenced && !isTableHead) lines.push("");
    if (line.startsWith("```")) isFenced = !isFenced;
    above = kind;
    lines.push(line);
  }
  return lines.join("\n");
}

/**
 * Holds back or closes unfinished markup at the end of a streaming reply, so that its asterisks and bars never show.
 */
function roundOff(text: string): string {
  const whole = text
    .replace(/(?<=^|(?:^|\n)(?!\|).*\n)\|.*(?:\n[-|: ]*)?$/, "")
    .replace(/\[([^\]\n]*)\]\([^)\n]*$/, "$1")
    .replace(/(?<![\\*])\*+$|\\$/, "")
    .trimEnd();
  const marks = whole.slice(whole.lastIndexOf("\n") + 1).match(/(?<!\\)\*\*/g) ?? [];
  return marks.length % 2 === 1 ? `${whole}**` : whole;
}

export function tokensOf(text: string, isStreaming: boolean): MarkedToken[] {
  return reader.lexer(partBlocks(isStreaming ? roundOff(text) : text)) as MarkedToken[];
}
