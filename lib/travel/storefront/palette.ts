// The shop's colour, made readable. Pages import this file.

type Rgb = number[];
type Theme = "light" | "dark";

export interface Accents {
  /** The colour of text and buttons. */
  accent: string;
  /** A tint to stand behind text. */
  wash: string;
  /** The colour of text on the accent. */
  onAccent: string;
}

/** The app's own colour, as in globals.css. */
export const USUAL_COLOUR = "#0f6557";

/** The contrast to reach. WCAG asks for 4.5; the margin is for a button that fades a little under the pointer. */
const CONTRAST = 5;

/** Of the backgrounds in globals.css, `worst` is the one on which the accent is hardest to read. */
const THEMES = {
  light: { worst: "#e9e4d8", card: "#ffffff", tint: 0.1, towards: 0, onAccent: "#ffffff" },
  dark: { worst: "#3b3933", card: "#191816", tint: 0.14, towards: 1, onAccent: "#131210" },
};

const toRgb = (hex: string): Rgb => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
const toHex = (rgb: Rgb): string => `#${rgb.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;

function mix(base: string, other: string, share: number): string {
  const others = toRgb(other);
  return toHex(toRgb(base).map((part, at) => part + ((others[at] ?? 0) - part) * share));
}

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = toRgb(hex)
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast of two colours as WCAG measures it, from 1 to 21. */
export function contrast(a: string, b: string): number {
  const [one, other] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(one / other, other / one);
}

/** Moves a colour's lightness a share of the way to 0 or 1, and keeps its hue and saturation. */
function shade(hex: string, towards: number, share: number): string {
  const parts = toRgb(hex).map((part) => part / 255);
  const lightness = (Math.max(...parts) + Math.min(...parts)) / 2;
  const moved = lightness + (towards - lightness) * share;
  const room = (level: number): number => 1 - Math.abs(2 * level - 1);
  const scale = room(moved) / (room(lightness) || 1);
  return toHex(parts.map((part) => 255 * Math.max(0, moved + (part - lightness) * scale)));
}

/** A theme's accents from the shop's colour, which is darkened or lightened only as far as is needed to be readable. */
export function accentsOf(colour: string, theme: Theme): Accents {
  const { worst, card, tint, towards, onAccent } = THEMES[theme];
  let accent = colour;
  for (let percent = 1; percent <= 100 && contrast(accent, worst) < CONTRAST; percent++) {
    accent = shade(colour, towards, percent / 100);
  }
  return { accent, wash: mix(card, theme === "light" ? colour : accent, tint), onAccent };
}

/** The variables that globals.css reads. */
export function colourVariables(colour: string): Record<string, string> {
  return Object.fromEntries(
    (["light", "dark"] as const).flatMap((theme) => {
      const { accent, wash, onAccent } = accentsOf(colour, theme);
      return [
        [`--shop-${theme}`, accent],
        [`--shop-${theme}-wash`, wash],
        [`--shop-on-${theme}`, onAccent],
      ];
    }),
  );
}

/** The address of a picture that stands in for a logo: the name's first character, on the shop's colour. */
export function markOf(name: string, colour: string): string {
  const { accent, onAccent } = accentsOf(colour || USUAL_COLOUR, "light");
  const initial = (/[\p{L}\p{N}]/u.exec(name)?.[0] ?? "").toUpperCase();
  const text = `<text x="16" y="22.5" text-anchor="middle" font-family="sans-serif" font-size="18" font-weight="600" fill="${onAccent}">${initial}</text>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="0 0 32 32"><rect width="32" height="32" fill="${accent}" rx="8"/>${text}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
