import type { Point } from "../places/distance";

const ALPHABET = "0123456789bcdefghjkmnpqrstuvwxyz";
const BITS = 15;

/** Six letters, which name a cell about a kilometre wide. */
export function geohash({ latitude, longitude }: Point): string {
  const bitsOf = (share: number): string =>
    Math.min(Math.floor(share * 2 ** BITS), 2 ** BITS - 1)
      .toString(2)
      .padStart(BITS, "0");
  const north = bitsOf((latitude + 90) / 180);
  const woven = [...bitsOf((longitude + 180) / 360)].map((east, at) => east + north[at]).join("");
  return woven.replace(/.{5}/g, (five) => ALPHABET.charAt(Number.parseInt(five, 2)));
}
