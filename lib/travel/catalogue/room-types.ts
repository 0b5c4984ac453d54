import { normalise } from "@/lib/platform/text/normalise";
import { ROOM_TYPE_IDS, type RoomType } from "./classes";

/** The common types of room, each by the words that guests and hotels have for it. */
export const ROOM_NAMES: Record<RoomType, string[]> = {
  double: ["大床", "double", "king", "queen"],
  twin: ["双床", "标间", "标准间", "两张床", "twin", "two beds"],
  suite: ["套房", "套间", "suite"],
  family: ["家庭房", "家庭间", "family room"],
  triple: ["三人房", "三人间", "triple"],
};

const ROOM_TYPES = Object.values(ROOM_NAMES).map((names) => ({
  names,
  pattern: new RegExp(`(?<![a-z])(?:${names.join("|")})s?(?![a-z])`),
}));

/** All the names of the type of room that these words speak of, if they do. */
export function roomTypeOf(words: string): string[] | undefined {
  return ROOM_TYPES.find(({ pattern }) => pattern.test(normalise(words)))?.names;
}

/** What a room looks out on: its name in Chinese, and the words for it in English. */
export const VIEWS: Record<string, string[]> = {
  海景: ["sea", "ocean"],
  湖景: ["lake"],
  江景: ["river"],
  山景: ["mountain"],
  园景: ["garden"],
  城景: ["city"],
};

const GRADES = { 豪华: "deluxe", 高级: "superior", 家庭: "family", 亲子: "family" };
const TYPES_IN_ENGLISH: Record<RoomType, string> = {
  double: "king or double room",
  twin: "twin room",
  suite: "suite",
  family: "room",
  triple: "triple room",
};

/** What a Chinese name says of a room: 海景大床房 is a "sea-view king or double room". */
export function roomInEnglish(seatName: string): string | undefined {
  const type = ROOM_TYPE_IDS.find((id) => isRoomOf(id, { seatName }));
  const views = Object.entries(VIEWS).flatMap(([name, [word]]) => (seatName.includes(name) ? `${word}-view` : []));
  const grades = Object.entries(GRADES).flatMap(([name, word]) => (seatName.includes(name) ? word : []));
  if (/[a-z]/i.test(seatName) || !(type ?? views[0])) return undefined;
  return [...grades, ...views, type ? TYPES_IN_ENGLISH[type] : "room"].join(" ");
}

const COUNTS = ["一 one a", "两 二 two", "三 three", "四 four", "五 five"].map((words) => words.split(" "));
const COUNTED_ROOM = new RegExp(
  `(?:(?<![a-z])(\\d+|${COUNTS.flat().join("|")})\\s*[间个套x×]?\\s*)?(?<![a-z])(${Object.values(ROOM_NAMES).flat().join("|")}|family|single[- ]bed|单床)`,
  "g",
);

/** A type for each room that the words count: 一间大床两间双床 is a double and two twins. */
export function roomTypesIn(words: string): RoomType[] {
  const plain = normalise(words).replace("two beds", "twin").replace("one bed", "double").replace("亲子", "家庭");
  return [...plain.matchAll(COUNTED_ROOM)].flatMap(([, count = "", name = ""]) => {
    // A room with a single bed, as against two, is what Chinese hotels call a double.
    const type = ROOM_TYPE_IDS.find((id) => id === name || ROOM_NAMES[id].includes(name)) ?? "double";
    const rooms = Number(count) || COUNTS.findIndex((names) => names.includes(count)) + 1 || 1;
    return Array<RoomType>(Math.min(rooms, 99)).fill(type);
  });
}

export const isRoomOf = (type: RoomType, { seatName }: { seatName: string }): boolean =>
  roomTypeOf(seatName) === ROOM_NAMES[type];

export function isHostel({ title, seatName }: { title: string; seatName: string }): boolean {
  return /青年旅[舍社馆]|青旅|青年公寓|床位|太空舱|胶囊|\b(?:hostel|dorm|dormitory|capsule|backpackers?)\b/i.test(
    `${title} ${seatName}`,
  );
}
