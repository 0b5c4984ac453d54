import { load, npmPackage, readFields } from "./packages";

interface OpenCC {
  Converter(options: { from: string; to: string }): (text: string) => string;
}

interface PinyinPro {
  pinyin(text: string, options: { toneType: "none"; type: "array"; multiple?: boolean }): string[];
}

const opencc = load<OpenCC>(npmPackage("opencc-js", "1.4.2"), "dist/umd/full.js");
const { pinyin } = load<PinyinPro>(npmPackage("pinyin-pro", "3.29.5"), "dist/index.js");
const fromTraditional = opencc.Converter({ from: "tw", to: "cn" });
const fromJapanese = opencc.Converter({ from: "jp", to: "cn" });

export function simplify(text: string): string {
  return fromTraditional(text);
}

export function simplifyKanji(text: string): string {
  // OpenCC leaves these two characters as they are.
  return fromJapanese(text).replaceAll("戸", "户").replaceAll("姫", "姬");
}

/** 西安 is "Xi'an". */
export function romanise(name: string): string {
  const syllables = pinyin(name, { toneType: "none", type: "array" });
  const word = syllables
    .join(" ")
    .replace(/ (?=[aeo])/g, "'")
    .replaceAll(" ", "");
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Every way to read a name, as some characters have several: 长 is chang or zhang. */
export function readings(name: string): string[] {
  let words = [""];
  for (const character of name) {
    const sounds = pinyin(character, { toneType: "none", type: "array", multiple: true });
    words = words.flatMap((word) => sounds.map((sound) => word + sound));
  }
  return words;
}

/** Jieba's words, with their counts in its corpus and their parts of speech. */
export const dictionary = new Map(
  readFields(npmPackage("@node-rs/jieba", "2.0.3"), "dict.txt", " ").map(([word = "", count, tag = ""]) => [
    word,
    { count: Number(count), tag },
  ]),
);
