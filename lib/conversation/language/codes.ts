import { type Reader, type Rule, rules } from "./patterns";

/** IATA designators of the airlines that fly in and to China. Any two letters would take "mp3" for a flight. */
const AIRLINES = [
  "ca mu cz hu zh mf sc fm ho kn gs jd pn eu tv ky gj ns qw bk dz dr uq gx gy fu lt ry aq oq y8 g5 a6 3u 8l 9c 9h",
  "cx hx uo nx ci br jx ae sq tr mh ak tg vn vj pr 5j ga jl nh mm ke oz 7c ai 6e ek ey qr tk",
  "ua aa dl wn b6 ac ba vs af kl lh lx os ay sk ib az su qf nz va jq et",
]
  .join(" ")
  .replaceAll(" ", "|");

const code =
  (mode: "train" | "flight"): Reader =>
  ({ letters = "", digits }) => ({ type: "code", code: `${letters.toUpperCase()}${digits}`, mode });

const ALONE = "(?<![a-z\\d])";
const DIGITS_END = "(?![a-z\\d]|-[a-z\\d])";

export const CODES: Rule[] = [
  ...rules(
    [
      `${ALONE}(?<letters>${AIRLINES})(?<digits>\\d{2,4})${DIGITS_END}(?<!\\bg5\\d{2,3})`,
      `(?<=(?:flight|航班号?) )(?<letters>[a-z]{2}(?=\\d)|${AIRLINES}) (?<digits>\\d{1,4})${DIGITS_END}`,
      `${ALONE}(?<letters>${AIRLINES}) (?<digits>\\d{3,4})(?= 次?航班)`,
    ],
    code("flight"),
  ),
  // T1 to T5 are more often airport terminals than trains.
  ...rules(
    [`${ALONE}(?!t[1-5](?![\\d次]))(?<letters>[gdcztk])(?<digits>[1-9]\\d{0,3})${DIGITS_END}次?`],
    code("train"),
  ),
];
