import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
/** A built-in format's number, or a format's code. */
const FORMATS = { date: 14, time: 20, dollars: "[$$-409]#,##0.00", phone: "0000\\-00000000" };
const FIRST_CUSTOM = 164;

function stylesXml(styles) {
  const idOf = ({ format = 0 }, at) => (typeof format === "number" ? format : FIRST_CUSTOM + at);
  const escaped = (code) => code.replaceAll('"', "&quot;").replaceAll("<", "&lt;");
  const formats = styles.map(({ format }, at) =>
    typeof format === "string" ? `<numFmt numFmtId="${FIRST_CUSTOM + at}" formatCode="${escaped(format)}"/>` : "",
  );
  const cells = styles.map((style, at) => `<xf numFmtId="${idOf(style, at)}" fontId="${style.struck ? 1 : 0}"/>`);
  return `<styleSheet ${MAIN}><numFmts>${formats.join("")}</numFmts>
    <fonts><font><strike val="0"/></font><font><strike/></font></fonts><cellXfs>${cells.join("")}</cellXfs></styleSheet>`;
}

/**
 * An .xlsx file, from each sheet's rows by its name. A cell is text, a number, `{date}`, `{time}`, `{dollars}` or
 * `{phone}` for a number with that format, `{value, format?, struck?}` or `{formula, result?}`. In text, ~~words~~ are
 * struck out. Hidden rows and columns count from 1.
 */
export function workbook(
  sheets,
  { merges = [], date1904 = false, hidden = [], hiddenRows = [], hiddenColumns = [], awaitsCalculation = false } = {},
) {
  const [strings, styles] = [[], [{}]];
  const cellXml = (cell, reference) => {
    if (cell.formula) return `<c r="${reference}"><f>${cell.formula}</f><v>${cell.result ?? ""}</v></c>`;
    const named = Object.keys(FORMATS).find((name) => cell[name] !== undefined);
    const { value = cell, format, struck } = named ? { value: cell[named], format: FORMATS[named] } : cell;
    const style = format || struck ? styles.push({ format, struck }) - 1 : 0;
    const [type, stored] = typeof value === "string" ? ["s", strings.push(value) - 1] : ["n", value];
    return `<c r="${reference}" s="${style}" t="${type}"><v>${stored}</v></c>`;
  };
  const rowXml = (cells, row) => {
    const xml = cells.map((cell, at) => (cell === "" ? "" : cellXml(cell, String.fromCharCode(65 + at) + (row + 1))));
    return `<row r="${row + 1}" hidden="${hiddenRows.includes(row + 1)}">${xml.join("")}</row>`;
  };
  const runXml = (text, at) => `<r>${at % 2 ? "<rPr><strike/></rPr>" : ""}<t><![CDATA[${text}]]></t></r>`;
  const stringXml = (text) =>
    text.includes("~~") ? text.split("~~").map(runXml).join("") : `<t><![CDATA[${text}]]></t>`;
  const names = Object.keys(sheets);
  const each = (toXml) => names.map(toXml).join("");
  const columns = `<cols>${hiddenColumns.map((at) => `<col min="${at}" max="${at}" hidden="1"/>`).join("")}</cols>`;
  const merged = `<mergeCells>${merges.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells>`;
  const parts = Object.fromEntries(
    names.map((name, at) => [
      `xl/worksheets/sheet${at}.xml`,
      `<worksheet ${MAIN}>${columns}<sheetData>${sheets[name].map(rowXml).join("")}</sheetData>${merged}</worksheet>`,
    ]),
  );
  const stateOf = (name) => (hidden.includes(name) ? "hidden" : "visible");
  parts["xl/workbook.xml"] = `<workbook ${MAIN} xmlns:r="${RELATIONS}"><workbookPr date1904="${date1904}"/>
    <sheets>${each((name, at) => `<sheet name="${name}" state="${stateOf(name)}" r:id="r${at}"/>`)}</sheets>
    <calcPr fullCalcOnLoad="${awaitsCalculation}"/></workbook>`;
  parts["xl/_rels/workbook.xml.rels"] =
    `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`;
  parts["xl/styles.xml"] = stylesXml(styles);
  parts["xl/sharedStrings.xml"] = `<sst ${MAIN}>${strings.map((text) => `<si>${stringXml(text)}</si>`).join("")}</sst>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}
