// The subjects whose examples a text is like, in its wording alone.
import { EXAMPLES } from "./examples";
import { type Mention, mentionsIn, plainOf } from "./mentions";
import type { Subject } from "./subjects";

type Side = "asked" | "stated";
/** From 0 to 1 for each subject, the likeliest first. */
export type Likeness = Map<Subject, number>;

/** Any two texts are as alike as the first, and from the second up they say the same. */
const [LEAST, MOST] = [0.15, 0.7];
/** How much an example's length counts against it, beside the text's. Over a half, it forgives a text its story. */
const OWN_LENGTH = 0.7;
/** Each further example of a subject counts this much less than the one before. */
const NEXT = 0.4;

/** Its characters and words, each two that stand together, and its subjects. Any number is like any other. */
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

/** By the cosine of TF-IDF vectors. */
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
