// Text to token ids. The library would keep the model's 250,000 word pieces in a trie of 160 MB, so they are packed
// here into 6 MB, and for each text the library is handed only the few pieces that occur in it.
import { readFileSync } from "node:fs";
import { Model, Tokenizer, Unigram } from "@huggingface/tokenizers";

/** An entry of the vocabulary in tokenizer.json. Its position there is its token id. */
type Entry = [piece: string, score: number];

/** Gives the token id and score of every piece that occurs somewhere in a word. */
type FindPieces = (word: string) => Generator<{ piece: string; id: number; score: number }>;

/** The pieces are sorted and joined in one string, where a binary search finds them. */
function packVocabulary(entries: Entry[]): FindPieces {
  const pieces = entries.map(([piece]) => piece);
  const ids = Uint32Array.from(pieces.keys()).sort((a, b) => ((pieces[a] ?? "") < (pieces[b] ?? "") ? -1 : 1));
  const sorted = Array.from(ids, (id) => pieces[id] ?? "");
  const starts = new Uint32Array(ids.length + 1);
  for (const [at, piece] of sorted.entries()) starts[at + 1] = (starts[at] ?? 0) + piece.length;
  const scores = Float64Array.from(entries, ([, score]) => score);
  return pieceFinder(sorted.join(""), starts, ids, scores);
}

/** Separate from `packVocabulary`, so that the closure does not keep the unpacked vocabulary in memory. */
function pieceFinder(joined: string, starts: Uint32Array, ids: Uint32Array, scores: Float64Array): FindPieces {
  const pieceAt = (at: number): string => joined.slice(starts[at], starts[at + 1]);

  function firstAtOrAfter(text: string): number {
    let [low, high] = [0, ids.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (pieceAt(middle) < text) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  return function* (word) {
    for (let start = 0; start < word.length; start++) {
      for (let end = start + 1; end <= word.length; end++) {
        const piece = word.slice(start, end);
        const at = firstAtOrAfter(piece);
        const [found, id = 0] = [pieceAt(at), ids[at]];
        if (!found.startsWith(piece)) break;
        if (found === piece) yield { piece, id, score: scores[id] ?? 0 };
      }
    }
  };
}

/** Cuts words as the library's `Unigram` would with the whole vocabulary. */
class PackedUnigram extends Model {
  private readonly findPieces: FindPieces;
  /** `Unigram` scores an unknown character from the lowest score that it is given, so that one is always included. */
  private readonly constantEntries: Entry[];

  constructor(entries: Entry[], unknownId: number) {
    super({ type: "Unigram", vocab: [] });
    this.unk_token_id = unknownId;
    this.fuse_unk = true;
    this.findPieces = packVocabulary(entries);
    const lowest = entries.reduce((low, entry) => (entry[1] < low[1] ? entry : low));
    this.constantEntries = [entries[unknownId] ?? lowest, lowest];
  }

  encode(words: string[]): string[] {
    const scores = new Map(this.constantEntries);
    for (const word of words) {
      for (const { piece, id, score } of this.findPieces(word)) {
        scores.set(piece, score);
        this.tokens_to_ids.set(piece, id);
      }
    }
    return new Unigram({ type: "Unigram", vocab: [...scores], unk_id: 0 }, "").encode(words);
  }
}

/** Reads a tokenizer.json whose model is a Unigram, and gives a function from a text to its token ids. */
export function loadTokenizer(path: string): (text: string) => number[] {
  const { model, ...steps } = JSON.parse(readFileSync(path, "utf8"));
  const packed = new PackedUnigram(model.vocab, model.unk_id);
  const tokenizer = new Tokenizer({ ...steps, model: { ...model, vocab: model.vocab.slice(0, model.unk_id + 1) } }, {});
  tokenizer.model = packed;
  return (text) => {
    packed.tokens_to_ids.clear();
    return tokenizer.encode(text).ids;
  };
}
