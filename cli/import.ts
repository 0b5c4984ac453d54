import { readFile, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { z } from "zod";
import { terminalUser } from "@/lib/identity/auth/terminal-user";
import { importFile, templateFor } from "@/lib/operator/import";
import {
  type Fault,
  type ImportEvent,
  ImportKind,
  ImportOptions,
  MAX_BYTES,
  type Report,
} from "@/lib/operator/import/api";
import { tooManyBytes } from "@/lib/operator/import/file/sheet";
import { AppError, isAppError, parseInput } from "@/lib/platform/errors";
import { Locale, machineLocale, type Text } from "@/lib/platform/locale";
import { type Job, runJob } from "./job";

const Request = ImportOptions.extend({ path: z.string(), locale: Locale });

export const importJob: Job<z.infer<typeof Request>, ImportEvent> = {
  name: "import",
  input: Request,
  async *run(runtime, { path, ...options }, signal) {
    const actor = { userId: await terminalUser(runtime), channel: "cli" } as const;
    try {
      const request = { ...options, bytes: await readBounded(path), fileName: basename(path) };
      for await (const event of importFile(runtime, actor, request)) {
        if (event.type === "progress" && signal.aborted) throw new AppError("unavailable", "Interrupted.");
        yield event;
      }
    } catch (error) {
      throw isAppError(error) ? new AppError(error.code, error.say(options.locale)) : error;
    }
  },
};

async function readBounded(path: string): Promise<Buffer> {
  const unreadable = (): never => {
    throw new AppError("not_found", { zh: `无法读取文件 ${path}`, en: `Cannot read the file ${path}` });
  };
  const file = await stat(path).catch(unreadable);
  if (!file.isFile()) unreadable();
  if (file.size > MAX_BYTES) throw tooManyBytes();
  return readFile(path).catch(unreadable);
}

interface Flags {
  set?: string[];
  map?: string[];
  forgetMapping?: boolean;
  same?: string[];
  different?: string[];
  sheet?: string;
  skipInvalid?: boolean;
  dryRun?: boolean;
}

export function templateCommand(kind: string, { locale = machineLocale() }: { locale?: Locale }): void {
  process.stdout.write(templateFor(parseInput(ImportKind, kind), locale));
}

export async function importCommand(
  kind: string,
  file: string,
  { set = [], map = [], same = [], different = [], ...flags }: Flags,
): Promise<void> {
  const locale = machineLocale();
  const both = same.find((name) => different.includes(name));
  if (both)
    throw new AppError("invalid_request", {
      zh: `“${both}”不能既相同又不同。`,
      en: `"${both}" cannot be both the same and different.`,
    });
  const request = {
    ...flags,
    same: Object.fromEntries([...same, ...different].map((name) => [name, same.includes(name)])),
    kind: parseInput(ImportKind, kind),
    path: resolve(file),
    locale,
    set: Object.fromEntries(set.map(pairOf)),
    mapping: Object.fromEntries(map.map(pairOf).map(([letter, field]) => [letter.toUpperCase(), field || null])),
  };
  for await (const event of runJob(importJob, request)) {
    if (process.stderr.isTTY) {
      process.stderr.write(`\r\x1b[K${event.type === "progress" ? `${event.done}/${event.total}` : ""}`);
    }
    if (event.type === "report") print(event.report, locale);
  }
}

function pairOf(text: string): [string, string] {
  const at = text.indexOf("=");
  if (at < 1) throw new AppError("invalid_request", `"${text}" must be a name, "=" and a value.`);
  return [text.slice(0, at), text.slice(at + 1)];
}

function print(report: Report, locale: Locale): void {
  for (const note of notesOn(report)) console.error(note[locale]);
  const { outcome, loaded, skipped, updated } = report;
  const counts: Text = {
    zh: `导入 ${loaded} 行（新增 ${report.new}，更新 ${updated}），跳过 ${skipped} 行`,
    en: `${loaded} loaded (${report.new} new, ${updated} updated), ${skipped} skipped`,
  };
  const dryRun: Text = { zh: "试运行，未保存：", en: "Dry run, nothing saved: " };
  console.log((outcome === "checked" ? dryRun[locale] : "") + counts[locale]);
  if (outcome === "refused") process.exitCode = 1;
}

function notesOn(report: Report): Text[] {
  const { outcome, faults, faultCount, warnings, warningCount, ignoredColumns, remembered, questions } = report;
  const notes = faults.map(faultLine);
  const more = faultCount - faults.length;
  if (more > 0) notes.push({ zh: `另有 ${more} 处错误。`, en: `There are ${more} more faults.` });
  notes.push(...warnings.map(faultLine).map(({ zh, en }) => ({ zh: `提醒：${zh}`, en: `Warning: ${en}` })));
  const unsaid = warningCount - warnings.length;
  if (unsaid > 0) notes.push({ zh: `另有 ${unsaid} 条提醒。`, en: `There are ${unsaid} more warnings.` });
  if (ignoredColumns.length > 0) {
    notes.push({
      zh: `未读取的列：${ignoredColumns.join("、")}`,
      en: `Columns not read: ${ignoredColumns.join(", ")}`,
    });
  }
  if (remembered.length > 0) {
    const pairs = remembered.map(({ letter, field }) => `${letter}=${field ?? ""}`).join(" ");
    notes.push({
      zh: `沿用了上次对这些表头的选择：${pairs}。可用 --map 更改，或用 --forget-mapping 忘记。`,
      en: `Used the mapping remembered for these headers: ${pairs}. Change it with --map, or drop it with --forget-mapping.`,
    });
  }
  for (const { name, other } of questions) {
    notes.push({
      zh: `“${name}”就是“${other}”吗？是，请加上 --same "${name}"；不是，请加上 --different "${name}"。`,
      en: `Is "${name}" the same as "${other}"? If so, add --same "${name}"; if not, --different "${name}".`,
    });
  }
  if (outcome === "refused" && faultCount > questions.length) {
    notes.push({
      zh: "未导入任何内容。请改正这些行，或用 --skip-invalid 只导入其余各行。",
      en: "Nothing was loaded. Correct these rows, or load any others with --skip-invalid.",
    });
  }
  return notes;
}

function faultLine({ row, column, value, cause }: Fault): Text {
  return { zh: `第 ${row} 行，${column}“${value}”：${cause}`, en: `Row ${row}, ${column} "${value}": ${cause}` };
}
