import { lunar, solarTerm, type Yearly } from "@/lib/platform/calendar/lunar";
import { addDays } from "@/lib/platform/time";
import { vocabulary } from "../patterns";
import { dayInMonth, monthIn, nextWeekday, rankedWeekday } from "./calendar";

const [MONDAY, THURSDAY, FRIDAY, SUNDAY] = [1, 4, 5, 7];

const fixed =
  (month: number, day: number): Yearly =>
  (year) =>
    dayInMonth(monthIn(year, month), day);
const ranked =
  (month: number, rank: number, weekday: number): Yearly =>
  (year) =>
    rankedWeekday(monthIn(year, month), rank, weekday);

function shifted(holiday: Yearly, days: number): Yearly {
  return (year) => {
    const day = holiday(year);
    return day && addDays(day, days);
  };
}

/** Gauss's rule for the Sunday after the spring full moon, which holds from 1900 to 2099. */
const easter: Yearly = (year) => {
  const moon = (19 * (year % 19) + 24) % 30;
  const fullMoon = addDays(`${year}-03-21`, moon >= 28 ? moon - 1 : moon);
  return nextWeekday(SUNDAY, addDays(fullMoon, 1));
};

const springFestival = lunar(1, 1);
const thanksgiving = ranked(11, 4, THURSDAY);

/** 五一 and 十一 are also numerals, and parts of street names. */
const NUMERAL_BEFORE = "(?<![一二三四五六七八九十百第周期拜月])";
const NOT_A_NAME = "(?![路街]|广场|大[道街厦]|公园|学校|小区|新村)";

export const CHINESE_HOLIDAYS = vocabulary<Yearly>({
  "元旦节?|新年(?!快乐|好)": fixed(1, 1),
  "除夕夜?|大年夜|大?年三十": shifted(springFestival, -1),
  "春节|过年|农历新年": springFestival,
  "元宵节?": lunar(1, 15),
  龙抬头: lunar(2, 2),
  "清明(?!上河)节?": solarTerm(4, "pure_brightness"),
  "端午节?": lunar(5, 5),
  "七夕(?:情人)?节?": lunar(7, 7),
  中元节: lunar(7, 15),
  "中秋节?": lunar(8, 15),
  "重阳节?": lunar(9, 9),
  "腊八节?": lunar(12, 8),
  "小年夜?": lunar(12, 23),
  立春: solarTerm(2, "the_beginning_of_spring"),
  春分: solarTerm(3, "the_spring_equinox"),
  立夏: solarTerm(5, "the_beginning_of_summer"),
  夏至: solarTerm(6, "the_summer_solstice"),
  立秋: solarTerm(8, "the_beginning_of_autumn"),
  秋分: solarTerm(9, "the_autumn_equinox"),
  立冬: solarTerm(11, "the_beginning_of_winter"),
  冬至: solarTerm(12, "the_winter_solstice"),
  情人节: fixed(2, 14),
  "(?:三八)?(?:国际)?妇女节|三八节|女神节": fixed(3, 8),
  女生节: fixed(3, 7),
  植树节: fixed(3, 12),
  愚人节: fixed(4, 1),
  复活节: easter,
  [`(?:五一)?(?:国际)?劳动节|${NUMERAL_BEFORE}五一节?`]: fixed(5, 1),
  "(?:五四)?青年节": fixed(5, 4),
  母亲节: ranked(5, 2, SUNDAY),
  [`(?:六一)?(?:国际)?儿童节|${NUMERAL_BEFORE}六一节?`]: fixed(6, 1),
  父亲节: ranked(6, 3, SUNDAY),
  建党节: fixed(7, 1),
  "(?:八一)?建军节": fixed(8, 1),
  教师节: fixed(9, 10),
  [`(?:十一)?国庆节?|${NUMERAL_BEFORE}十一(?![个月号日点时天人位张岁度层楼年]|小时|分)`]: fixed(10, 1),
  万圣节: fixed(10, 31),
  "双十一|双11|光棍节": fixed(11, 11),
  感恩节: thanksgiving,
  "双十二|双12": fixed(12, 12),
  "平安夜|圣诞夜": fixed(12, 24),
  "圣诞节?": fixed(12, 25),
  "跨年夜?": fixed(12, 31),
});
export const CHINESE_HOLIDAY = `(?<holiday>${CHINESE_HOLIDAYS.pattern})${NOT_A_NAME}`;

const S = "'?s?'?";

export const ENGLISH_HOLIDAYS = vocabulary<Yearly>({
  [`(?:chinese|lunar) new year${S} eve`]: shifted(springFestival, -1),
  [`(?:chinese|lunar) new year${S}(?: day)?|spring festival`]: springFestival,
  [`new year${S} eve|nye`]: fixed(12, 31),
  [`new year${S}(?: day)?|yuan dan`]: fixed(1, 1),
  "lantern festival": lunar(1, 15),
  "(?:qingming|ching ming|tomb[\\s-]sweeping)(?: festival| day)?": solarTerm(4, "pure_brightness"),
  "dragon boat(?: festival| day)": lunar(5, 5),
  "qixi(?: festival)?": lunar(7, 7),
  "mid[\\s-]?autumn(?: festival| day)?|moon festival": lunar(8, 15),
  "double ninth(?: festival)?": lunar(9, 9),
  "(?:chinese )?national day": fixed(10, 1),
  [`(?:martin luther king|mlk)(?:,? jr\\.?)?${S} day`]: ranked(1, 3, MONDAY),
  "groundhog day": fixed(2, 2),
  [`(?:(?:saint|st\\.?) )?valentine${S} day|valentine'?s`]: fixed(2, 14),
  [`president${S} day|washington${S} birthday`]: ranked(2, 3, MONDAY),
  [`(?:international )?women${S} day`]: fixed(3, 8),
  [`(?:saint|st\\.?) (?:patrick|paddy)${S}(?: day|(?= \\d{4}|$))`]: fixed(3, 17),
  [`april fool${S}(?: day)?`]: fixed(4, 1),
  "mardi gras|shrove tuesday": shifted(easter, -47),
  "ash wednesday": shifted(easter, -46),
  "palm sunday": shifted(easter, -7),
  "maundy thursday": shifted(easter, -3),
  "good friday": shifted(easter, -2),
  "easter monday": shifted(easter, 1),
  "easter(?! island)(?: sunday| day)?": easter,
  "arbor day": ranked(4, -1, FRIDAY),
  "earth day": fixed(4, 22),
  [`may day|(?:international )?worker${S} day|international labou?r day|labour day`]: fixed(5, 1),
  "cinco de mayo": fixed(5, 5),
  [`mother${S} day`]: ranked(5, 2, SUNDAY),
  "memorial day": ranked(5, -1, MONDAY),
  [`children${S} day`]: fixed(6, 1),
  [`father${S} day`]: ranked(6, 3, SUNDAY),
  juneteenth: fixed(6, 19),
  "canada day": fixed(7, 1),
  "independence day": fixed(7, 4),
  "bastille day": fixed(7, 14),
  "labor day": ranked(9, 1, MONDAY),
  [`(?:columbus|indigenous people${S}) day`]: ranked(10, 2, MONDAY),
  "hallowe'?en|all hallows'? eve": fixed(10, 31),
  [`all saint${S} day`]: fixed(11, 1),
  [`(?:veteran|single)${S} day`]: fixed(11, 11),
  "guy fawkes (?:day|night)|bonfire night": fixed(11, 5),
  "thanks giving(?: day)?": thanksgiving,
  "black friday": shifted(thanksgiving, 1),
  "cyber monday": shifted(thanksgiving, 4),
  "(?:christmas|xmas) eve": fixed(12, 24),
  "(?:christmas|xmas)(?! island| market)(?: day)?": fixed(12, 25),
  "boxing day": fixed(12, 26),
});
