// Reading the sample's tables, and varying what is made from them in a way that is the same on every machine.
import { chance } from "@/lib/platform/chance";
import type { Text } from "@/lib/platform/locale";
import { fromMajor, type Money } from "@/lib/platform/money";
import { findPlace, type Location } from "../places";

export function rowsOf(table: string): string[][] {
  return table
    .trim()
    .split("\n")
    .map((line) => line.split("|"));
}

export function listOf(cell = ""): string[] {
  return cell.split(";").filter(Boolean);
}

/** Parses a cell in both languages. The Chinese comes first and has no spaces: "北京南 Beijing South". */
export function textOf(cell = ""): Text {
  const [zh = "", ...en] = cell.split(" ");
  return { zh, en: en.join(" ") };
}

/** Parses a code with its name: "CA 中国国航 Air China". */
export function codedOf(cell = ""): { code: string; name: Text } {
  const [code = "", ...name] = cell.split(" ");
  return { code, name: textOf(name.join(" ")) };
}

export function placeOf(name = ""): Location {
  const place = findPlace(name);
  if (!place) throw new Error(`The sample names a place that the gazetteer lacks: ${name}`);
  return place;
}

export function between(seed: string, least: number, most: number): number {
  return least + chance(seed) * (most - least);
}

export function oneOf<T>(seed: string, items: readonly T[]): T {
  return nth(items, Math.floor(chance(seed) * items.length));
}

/** The item at an index, wrapping around past the end. */
export function nth<T>(items: readonly T[], index: number): T {
  const item = items[index % items.length];
  if (item === undefined) throw new Error("A list in the sample is empty");
  return item;
}

export function roundTo(step: number, value: number): number {
  return Math.round(value / step) * step;
}

export function yuan(amount: number, step = 1): Money {
  return fromMajor(roundTo(step, amount));
}

/** A made-up stock of up to `most` units, and never fewer than five. */
export function unitsUpTo(seed: string, most: number): number {
  return Math.round(between(`${seed} units`, Math.max(5, most / 4), most));
}

/** A phone number from the range set aside for fiction, with no area code, so that it rings nobody. */
export function phoneOf(seed: string): string {
  return `555-0${Math.floor(between(`${seed} phone`, 100, 200))}`;
}

/** Records of three lines: cells, then "title|summary" in Chinese and in English. */
export function describedRowsOf(table: string): { cells: string[]; title: Text; summary: Text }[] {
  return table.split("\n\n").map((record) => {
    const [cells = [], [zhTitle = "", zhSummary = ""] = [], [enTitle = "", enSummary = ""] = []] = rowsOf(record);
    return { cells, title: { zh: zhTitle, en: enTitle }, summary: { zh: zhSummary, en: enSummary } };
  });
}

/** Looks up the words of a list by their Chinese. */
export function glossaryOf(list: string): (zh: string) => Text {
  const entries = rowsOf(list).flatMap(([line]) => listOf(line).map(textOf));
  return (zh) => {
    const entry = entries.find((text) => text.zh === zh);
    if (!entry) throw new Error(`The sample uses a word that it does not translate: ${zh}`);
    return entry;
  };
}
