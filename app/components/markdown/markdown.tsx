import type { MarkedToken, Token, Tokens } from "marked";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode, use } from "react";
import { LinksContext } from "./links";
import { tokensOf } from "./tokens";

/** Renders a reply's Markdown. Only the elements in this file can result, whatever a model or a provider wrote. */
export function Markdown({ text, isStreaming }: { text: string; isStreaming: boolean }): ReactNode {
  return (
    <div className="space-y-2 whitespace-pre-wrap px-1 text-[15px] leading-7">{draw(tokensOf(text, isStreaming))}</div>
  );
}

function draw(tokens: Token[]): ReactNode {
  return tokens.map((token, index) => <Fragment key={index}>{elementOf(token as MarkedToken)}</Fragment>);
}

function elementOf(token: MarkedToken): ReactNode {
  switch (token.type) {
    case "space":
      return null;
    case "paragraph":
      return <p>{draw(token.tokens)}</p>;
    case "heading":
      return <p className="font-semibold">{draw(token.tokens)}</p>;
    case "blockquote":
      return <blockquote className="space-y-2 border-edge border-l-2 pl-3">{draw(token.tokens)}</blockquote>;
    case "list":
      return <List list={token} />;
    case "table":
      return <Table table={token} />;
    case "hr":
      return <hr />;
    case "code":
      return <p>{token.text}</p>;
    case "strong":
      return <strong className="font-semibold">{draw(token.tokens)}</strong>;
    case "em":
      return <em>{draw(token.tokens)}</em>;
    case "br":
      return "\n";
    case "codespan":
    case "escape":
      return token.text;
    case "link":
      return <Link link={token} />;
    case "text":
      return token.tokens ? draw(token.tokens) : token.raw;
    default:
      return token.raw;
  }
}

/** People point at a row by its number, so each item keeps the one that it was given. */
function List({ list: { ordered, items } }: { list: Tokens.List }): ReactNode {
  const Tag = ordered ? "ol" : "ul";
  return (
    <Tag className={`marker:text-muted ${ordered ? "list-decimal pl-7" : "list-disc pl-5"}`}>
      {items.map(({ raw, tokens }, index) => (
        <li key={index} value={ordered ? Number.parseInt(raw, 10) : undefined}>
          {draw(tokens)}
        </li>
      ))}
    </Tag>
  );
}

function Table({ table: { header, rows } }: { table: Tokens.Table }): ReactNode {
  const t = useTranslations("chat");
  const cellOf = ({ header: isHead, align, tokens }: Tokens.TableCell, index: number): ReactNode => {
    const Cell = isHead ? "th" : "td";
    return (
      <Cell key={index} style={{ textAlign: align ?? "left" }} className="px-2.5 py-1.5 align-top sm:px-3">
        <div className="inline-block w-max max-w-28 sm:max-w-64">{draw(tokens)}</div>
      </Cell>
    );
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a landmark for each table would bury the page's own
    <div
      role="group"
      aria-label={t("table")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="w-fit max-w-full overflow-x-auto rounded-xl border bg-card"
    >
      <table className="text-sm leading-6">
        <thead className="bg-wash [&_th]:font-semibold">
          <tr>{header.map(cellOf)}</tr>
        </thead>
        <tbody>
          {rows.map((cells, index) => (
            <tr key={index} className="border-t">
              {cells.map(cellOf)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Link({ link: { href, raw, tokens } }: { link: Tokens.Link }): ReactNode {
  if (!use(LinksContext)(href)) return raw;
  return (
    <a href={href} target="_blank" rel="noreferrer" className="text-accent underline underline-offset-2">
      {draw(tokens)}
    </a>
  );
}
