// Guesses a text's subjects from how much its wording is like each subject's examples, with no embedding model.
import { EXAMPLES } from "./examples";
import { type Mention, mentionsIn, plainOf } from "./mentions";
import type { Subject } from "./subjects";

type Side = "asked" | "stated";
/** How like each subject a text is, from 0 to 1, the likeliest first. */
export type Likeness = Map<Subject, number>;

/** Similarity below LEAST is chance and counts as 0; at MOST or above it counts as 1. */
const [LEAST, MOST] = [0.15, 0.7];
/**
 * The exponent of an example's length in the normalisation; the text's length gets the rest. Above a half, a long
 * message is penalised less for its story.
 */
const OWN_LENGTH = 0.7;
/** Each further example of a subject counts this fraction of the one before. */
const NEXT = 0.4;

/** A text's features: its characters and words, each adjacent pair, and its subjects. All numbers count as the same. */
function piecesOf(text: string, mentions: Mention[]): string[] {
  const units =
    plainOf(text)
      .replace(/\d+/g, "0")
      .match(/\p{Script=Han}|[a-z0]+/gu) ?? [];
  const pairs = units.slice(1).map((unit, at) => `${units[at]} ${unit}`);
  return [...new Set([...units, ...pairs, ...mentions.flatMap(({ subject }) => (subject ? `#${subject}` : []))])];
}

function indexOf(side: Side) {
  const examples = Object.entries(EXAMPLES).flatMap(([subject, list]) =>
    (list.split("|")[side === "asked" ? 0 : 1]?.split(/[/\n]/) ?? [])
      .filter((text) => text.trim())
      .map((text) => ({ subject: subject as Subject, pieces: piecesOf(text, mentionsIn(text)), length: 0 })),
  );
  const having = new Map<string, typeof examples>();
  for (const example of examples)
    for (const piece of example.pieces) having.set(piece, [...(having.get(piece) ?? []), example]);
  const weightOf = (piece: string): number =>
    Math.log(examples.length / ((having.get(piece)?.length ?? 0) + 1)) ** 2 * (piece.includes(" ") ? 0.5 : 1);
  const lengthOf = (pieces: string[]): number => pieces.reduce((sum, piece) => sum + weightOf(piece), 0);
  for (const example of examples) example.length = lengthOf(example.pieces);
  return { having, weightOf, lengthOf };
}

const indexes: Partial<Record<Side, ReturnType<typeof indexOf>>> = {};

/** How like each subject's examples a text is, by the cosine of TF-IDF vectors. */
export function likenessOf(text: string, mentions: Mention[], side: Side): Likeness {
  indexes[side] ??= indexOf(side);
  const { having, weightOf, lengthOf } = indexes[side];
  const pieces = piecesOf(text, mentions);
  const length = lengthOf(pieces) ** (1 - OWN_LENGTH);
  const cosines = new Map<{ subject: Subject }, number>();
  for (const piece of pieces) {
    const weight = weightOf(piece) / length;
    for (const example of having.get(piece) ?? [])
      cosines.set(example, (cosines.get(example) ?? 0) + weight / example.length ** OWN_LENGTH);
  }
  const sums = new Map<Subject, number>();
  for (const [{ subject }, cosine] of [...cosines].sort((a, b) => a[1] - b[1]))
    sums.set(subject, cosine + NEXT * (sums.get(subject) ?? 0));
  const likely = [...sums].filter(([, sum]) => sum > LEAST).sort((a, b) => b[1] - a[1]);
  return new Map(likely.map(([subject, sum]) => [subject, Math.min((sum - LEAST) / (MOST - LEAST), 1)]));
}
