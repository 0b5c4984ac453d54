/** Splits a list that is written as running text: at commas, at line ends, and at the space after a Chinese phrase. */
export function phrases(list: string): string[] {
  return list
    .split(/[,\n]|(?<=\p{Script=Han}) /u)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}
