// A sheet of tours often has no column for their city, since each name or route says where it begins.
import type { Text } from "@/lib/platform/locale";
import { cityOf, type Location } from "@/lib/travel/places";
import { isArea } from "@/lib/travel/places/ranking";
import { plain } from "./cells/reader";
import { placesIn, stopsIn } from "./cells/routes";
import type { Row } from "./file/sheet";
import type { Table } from "./table";

const MAX_SEARCHED = 200;
const NO_CITY: Text = {
  zh: "表里没有这一列，途经和名称里也没有城市；请添加“出发城市”列，或为所有行设一个值",
  en: 'there is no such column, and neither the route nor the name has a city; add a "City" column, or set one value for all rows',
};

type Taken = { value: Location; warning: Text } | { cause: Text };

export function takesCityFromRoute({ kind, columns, defaults }: Table): boolean {
  return kind === "tour" && !defaults.get("city") && !columns.some(({ field }) => field === "city");
}

/**
 * Gives the function that finds a row's city. A tour's first row decides for its others, which may not repeat the
 * route.
 */
export function cityFromRoute({ columns, defaults }: Table): (row: Row) => Taken {
  const textOf = ({ cells }: Row, id: string): string =>
    String(cells[columns.findIndex(({ field }) => field === id)] || defaults.get(id) || "").slice(0, MAX_SEARCHED);
  const byTour = new Map<string, Taken>();
  return (row) => {
    const name = textOf(row, "name");
    const key = plain(textOf(row, "code") || name);
    const taken = byTour.get(key) ?? firstCity(name, textOf(row, "visits"));
    byTour.set(key, taken);
    return taken;
  };
}

function firstCity(name: string, route: string): Taken {
  const city = [...stopsIn(route), ...placesIn(name)].map(cityOf).find((place) => !isArea(place));
  if (!city) return { cause: NO_CITY };
  const warning = {
    zh: `表里没有这一列，“${name}”按从${city.name.zh}出发算，取自途经或名称里的第一个地点；如果不是，请添加“出发城市”列`,
    en: `there is no such column, so "${name}" is taken to start in ${city.name.en}, the first place in its route or name; if it does not, add a "City" column`,
  };
  return { value: city, warning };
}
