import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const STYLES = `<numFmts><numFmt numFmtId="164" formatCode="[$$-409]#,##0.00"/>
  <numFmt numFmtId="165" formatCode="0000\\-00000000"/></numFmts>
  <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="20"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs>`;
const FORMATS = ["general", "date", "time", "dollars", "phone"];

/**
 * An .xlsx file, from each sheet's rows by its name. A cell is text, a number, `{date}`, `{time}`, `{dollars}` or
 * `{phone}` for a number with that format, or `{formula, result?}`.
 */
export function workbook(sheets, { merges = [], date1904 = false, hidden = [] } = {}) {
  const strings = [];
  const cellXml = (cell, reference) => {
    if (typeof cell === "string") return `<c r="${reference}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    if (cell.formula) return `<c r="${reference}"><f>${cell.formula}</f><v>${cell.result ?? ""}</v></c>`;
    const [format, value] = typeof cell === "number" ? ["general", cell] : Object.entries(cell)[0];
    return `<c r="${reference}" s="${FORMATS.indexOf(format)}"><v>${value}</v></c>`;
  };
  const rowXml = (cells, row) => {
    const xml = cells.map((cell, at) => (cell === "" ? "" : cellXml(cell, String.fromCharCode(65 + at) + (row + 1))));
    return `<row r="${row + 1}">${xml.join("")}</row>`;
  };
  const names = Object.keys(sheets);
  const each = (toXml) => names.map(toXml).join("");
  const merged = `<mergeCells>${merges.map((range) => `<mergeCell ref="${range}"/>`).join("")}</mergeCells>`;
  const parts = Object.fromEntries(
    names.map((name, at) => [
      `xl/worksheets/sheet${at}.xml`,
      `<worksheet ${MAIN}><sheetData>${sheets[name].map(rowXml).join("")}</sheetData>${merged}</worksheet>`,
    ]),
  );
  const stateOf = (name) => (hidden.includes(name) ? "hidden" : "visible");
  parts["xl/workbook.xml"] = `<workbook ${MAIN} xmlns:r="${RELATIONS}"><workbookPr date1904="${date1904}"/>
    <sheets>${each((name, at) => `<sheet name="${name}" state="${stateOf(name)}" r:id="r${at}"/>`)}</sheets></workbook>`;
  parts["xl/_rels/workbook.xml.rels"] =
    `<Relationships>${each((_, at) => `<Relationship Id="r${at}" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`;
  parts["xl/styles.xml"] = `<styleSheet ${MAIN}>${STYLES}</styleSheet>`;
  parts["xl/sharedStrings.xml"] =
    `<sst ${MAIN}>${strings.map((text) => `<si><t><![CDATA[${text}]]></t></si>`).join("")}</sst>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}
