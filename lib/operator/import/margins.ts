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

/** Whether a row is a ruled line, a note, a total or a repeat of the header. */
function isDecoration(row: Row, header: Row): boolean {
  const [first = "", ...others] = filled(row);
  return (others.length === 0 && NOTE.test(first)) || TOTAL.test(first) || isRuleOrHeader(row, header);
}

function isRuleOrHeader(row: Row, header: Row): boolean {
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

const FIGURE =
  /[\d一二两三四五六七八九十百千] ?(?:[元块%折成岁]|周岁|万元|美元|(?:yuan|rmb|cny|usd|eur|gbp|dollars?|euros?|years?|yrs?)\b)|(?:[¥$€£]|\b(?:rmb|cny|usd|eur|gbp)) ?\d|\d\/[人位间晚]/;
const TERM =
  /婴|儿童|小孩|老人|年龄|[定订押]金|尾款|房差|免费|半价|[加另][收付]|自理|自费|小费|[不已均]含|含[税早机餐]|退[团款订改票]|不退|改[签期]|取消|违约|成团|\b(?:infants?|bab(?:y|ies)|child(?:ren)?|kids?|seniors?|age[sd]?|deposit|supplement|surcharge|free of|tips?|(?:in|ex)clu\w+|refund\w*|cancel\w*)\b/;
/** Words about money. They count in a note, but not in a title, where they are too common (报价表). */
const MONEY = /[价费款税]|\b(?:prices?|rates?|fares?|fees?|charges?|tax(?:es)?|pay\w*|terms)\b/;

export interface Note {
  row: Row;
  text: string;
}

/**
 * Finds the titles and notes that speak of money, ages or terms, so that the report can warn that they were not read.
 */
export function notesIn(skipped: Row[], header: Row): Note[] {
  return skipped.flatMap((row) => {
    if (row.isHidden || isRuleOrHeader(row, header)) return [];
    const text = [...new Set(filled(row))].join(" ");
    const words = plain(text.slice(0, 2000));
    const isNote = row.number > header.number || NOTE.test(words) || REMARK.test(words);
    const namesMoney = words.split(/[,;。]/).some((clause) => MONEY.test(clause) && !UNIT.test(clause));
    const matters = FIGURE.test(words) || TERM.test(words) || (isNote && namesMoney);
    return matters && !TOTAL.test(filled(row)[0] ?? "") ? { row, text } : [];
  });
}
