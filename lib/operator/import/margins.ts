// What people write around a table's rows: titles, rules, totals, notes and signatures.
import { plain } from "./cells/reader";
import type { Row } from "./file/sheet";

const NOTE = /^(?:#(?![A-Z/0]+[!?]?$)|(?:注|备注|说明|notes?)[:：])/i;
const TOTAL = /^(?:合计|总计|小计|(?:sub|grand )?total)[:：]?$/i;
const SIGNATURE =
  /^(?:(?:制表|填表|编制|审核|复核|审批|批准|经办|负责|联系|报价|打印|更新)(?:人|单位|日期|时间|电话|方式)?|签字|签名|盖章|(?:prepared|approved|checked|reviewed|issued|compiled) (?:by|on)\b.*?|signed|signature|contact|(?:last )?updated|printed|page \d+.*|第 ?\d+ ?页.*) ?(?::|$)/;
/** A label with its colon, an item of a list, or a sentence about the rows above. */
const REMARK = /^(?:[^\d:]{1,20}:|[*※]|\(?\d{1,2}[.、)] ?\D|以上|上述|本表|(?:all )?(?:prices|rates|fares) )|[。!]$/;
const UNIT =
  /(?:单位|币种|货币|\bcurrency|\bunits?) ?: ?(.+)|\b(?:prices|rates|fares|amounts|figures) (?:are )?(?:quoted )?in (.+)/;

function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== "").map(String);
}

/** A rule, a note, a total or the header again. */
function isDecoration(row: Row, header: Row): boolean {
  const [first = "", ...others] = filled(row);
  if ((others.length === 0 && NOTE.test(first)) || TOTAL.test(first)) return true;
  return row.cells.every((cell, at) => cell === header.cells[at] || /^[-=_*:`]*$/.test(String(cell)));
}

function isFooter(row: Row): boolean {
  const texts = filled(row).map((text) => plain(text.slice(0, 500)));
  // A tour may be called "Signature: Rome", and then has a price beside it.
  const hasFigure = texts.some((text) => /^[^\p{L}\d]?[\d.,]{1,7}$/u.test(text));
  return (SIGNATURE.test(texts[0] ?? "") && !hasFigure) || texts.every((text) => REMARK.test(text));
}

/** The rows under a header that are meant as data. Only those that end the table can be its footer. */
export function withoutMargins(rows: Row[], header: Row): Row[] {
  const body = rows.filter((row) => !isDecoration(row, header));
  return body.slice(0, body.findLastIndex((row) => !isFooter(row)) + 1);
}

/** The unit that titles or notes give for all the sums: "单位：万元", "Prices in USD". */
export function captionOf(rows: Row[]): string | undefined {
  const lines = rows.filter(({ isHidden }) => !isHidden).map((row) => plain(filled(row).join(" | ").slice(0, 500)));
  const units = lines.flatMap((line) => UNIT.exec(line)?.slice(1).filter(Boolean) ?? []);
  return units.join(" ") || undefined;
}
