// Finds a tour's own name in a message, whatever else its words could mean.
import { inFocus } from "@/lib/conversation/chat/screen";
import type { Skill } from "@/lib/conversation/coordinator/skill";
import type { Overlay } from "@/lib/conversation/language/overlay";
import { isHan } from "@/lib/platform/text/is-han";
import { squashed } from "@/lib/platform/text/normalise";
import type { Sense } from "../../terms/term";
import { has, mentions } from "../../terms/term";
import type { Message } from "../../terms/terms";
import { isIn } from "./screen-terms";

const MAX_TOKENS = 30;
/**
 * Words beside which a part of a title is no tour's name, but a wish for a trip or a question about the tour in focus.
 */
const PLANNING = /规划|计划|自由行|\b(?:plan|itinerary for)\b/i;
const POINTING = /[这那该]一?个?团|它|\b(?:it|this (?:one|tour))\b/i;

type Run = Message["tokens"];

/** The words that name a tour. `title` is its whole name, if only one tour matches them. */
export type TourNamed = Overlay<Sense> & { title: string };

/**
 * The longest stretch that is a tour's whole name, or an unmistakable part of the name of one of the shop's own tours.
 */
export function tourNamed(message: Message, skill: Skill): TourNamed | undefined {
  const { text, tokens, tourNames = [], screen, locale } = message;
  if (tourNames.length === 0) return undefined;
  const shown = squashed(JSON.stringify(screen.cards.flatMap((card) => (card.skill === skill.id ? card.items : []))));
  const isPointing = POINTING.test(text) && inFocus(screen).some(({ card }) => card.skill === skill.id);
  const takesParts = !isPointing && !PLANNING.test(text);

  const runs = tokens.flatMap((_, at) =>
    tokens.slice(at, at + MAX_TOKENS).map((__, more) => tokens.slice(at, at + more + 1)),
  );
  const names = runs.flatMap((run): TourNamed | [] => {
    const [start, end] = [run[0]?.start ?? 0, run.at(-1)?.end ?? 0];
    const said = squashed(text.slice(start, end));
    const fitting = tourNames.filter(({ title }) => Object.values(title).some((name) => squashed(name).includes(said)));
    const isPadded = [run[0], run.at(-1)].some((token) => !squashed(token?.said ?? ""));
    // A tour that is on the screen is left to the frames that point at rows, and a place by itself is a destination.
    if (fitting.length === 0 || isPadded || shown.includes(said) || (run.length === 1 && run[0]?.places.length))
      return [];
    const whole = fitting.find(({ title }) => Object.values(title).map(squashed).includes(said));
    const own = fitting.filter(
      ({ title, isOwn }) => isOwn && (isHan(said.charAt(0)) || Object.values(title).some((name) => isIn(said, name))),
    );
    if (!whole && !(takesParts && own.length > 0 && isTelling(run, said, skill))) return [];
    const [title, other] = new Set((whole ? [whole] : own).map((name) => name.title[locale]));
    return { start, end, senses: [{ kind: "cue", skill }], title: title && !other ? title : text.slice(start, end) };
  });
  return names.sort((a, b) => b.end - b.start - (a.end - a.start))[0];
}

/**
 * Whether a part of a title can only be a name. 昆大丽 and 冰雪5日游 can, while 云南 and 6日 say where and how long.
 */
function isTelling(run: Run, said: string, skill: Skill): boolean {
  const isLong = isHan(said) ? said.length >= 3 : run.length >= 2;
  const hasEdges = [run[0], run.at(-1)].every((token) => !has(token, "filler") || token?.value);
  const isStrange = run.some(({ senses, value, places }) => senses.length === 0 && !value && places.length === 0);
  const isCalledATour = run.some(
    (token) => has(token, "cue", "hint") && token.senses.some((one) => one.skill === skill),
  );
  return isLong && hasEdges && (isStrange || ((isCalledATour || said.endsWith("日游")) && mentions(run, "keyword")));
}
