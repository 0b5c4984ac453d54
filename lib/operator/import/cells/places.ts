import type { Text } from "@/lib/platform/locale";
import { findPlace, type Location, toPlace } from "@/lib/travel/places";
import { isArea } from "@/lib/travel/places/ranking";
import type { Cell } from "../file/sheet";
import { refusal } from "../refusal";
import { closeUp, plain, type Reader, type Warn } from "./reader";
import { asText, list } from "./words";

const MAX_NAME = 100;

function known(cell: Cell): Location {
  const name = closeUp(String(cell));
  // A full stop may belong to the name, as in "Washington, D.C.", or may only end the cell, as in "PEK.".
  const place = name.length <= MAX_NAME ? (findPlace(name) ?? findPlace(name.replace(/[.。]$/, ""))) : undefined;
  if (!place) throw refusal({ zh: "不认识这个地点", en: "not a known place" });
  return place;
}

function townOf(cell: Cell, warn?: Warn): Location {
  const place = known(cell);
  if (isArea(place)) throw refusal({ zh: "这是省份或国家；请写城市", en: "a province or a country; name a city" });
  const choice = choiceOf(place, closeUp(String(cell)));
  if (choice) warn?.(choice);
  return place;
}

/** Says which place a name was taken for, when it could well mean another. */
function choiceOf(place: Location, said: string): Text | undefined {
  const [zh, en] = [toPlace(place, "zh", said), toPlace(place, "en", said)];
  if (!zh.others?.length || !en.others?.length) return undefined;
  const inChinese = [zh, ...zh.others].map(({ name, region = "" }) => region + name);
  const inEnglish = [en, ...en.others].map(({ name, region }) => (region ? `${name}, ${region}` : name));
  return {
    zh: `按${inChinese[0]}读取；如果是${inChinese.slice(1).join("或")}，请写全`,
    en: `taken as ${inEnglish[0]} (${zh.name}); for ${inEnglish.slice(1).join(" or ")}, write it so`,
  };
}

export const town: Reader<Location> = () => townOf;

export interface Stop {
  place: Location;
  name: Text;
}

/** A city, station or airport. A station that the gazetteer lacks, such as 曲阜东, keeps its name and lies in its city. */
export const stop: Reader<Stop> = () => (cell, warn) => {
  const written = closeUp(String(cell));
  const isBareStation = written.length <= MAX_NAME && /[东南西北]$/.test(plain(cell)) && !findPlace(written);
  const place = townOf(isBareStation ? `${written}站` : written, warn);
  const isHub = place.kind === "station" || place.kind === "airport";
  const namesHub = isBareStation || /(?:站|机场|station|airport)$/.test(plain(cell));
  return { place, name: namesHub && !isHub ? asText(written) : place.name };
};

/** Reads a list of cities, provinces or countries. "Worldwide" gives an empty list. */
export const areas: Reader<Location[]> = (column) => (cell) => {
  if (/^(?:全球|全世界|worldwide|global)$/.test(plain(cell))) return [];
  return list(column)(cell).map(({ zh: name }) => {
    const place = findPlace(name);
    if (!place) throw refusal({ zh: `不认识地点“${name}”`, en: `"${name}" is not a known place` });
    return place;
  });
};
