import { InputError } from "../../errors.js";
import { PARTS_OF_SPEECH, type Pos } from "../../lexicon/pos.js";
import { readPack } from "../../packs/pack.js";
import { openStringTable, type StringTable } from "../../packs/string-table.js";
import { highestRows } from "../vectors/nearest.js";
import { THESAURUS_FORMAT, type ThesaurusMeta, type ThesaurusSections } from "./format.js";
import { groupBy } from "./sparse.js";
import { wordKey, wordOfKey, type Word } from "./triples.js";

export interface SimilarWord extends Word {
  similarity: number;
}

/** The features' side of the same table: the words that have each, and with what information. */
interface Postings {
  starts: Uint32Array;
  rows: Uint32Array;
  information: Float32Array;
}

function postingsOf({ starts, features, information }: ThesaurusSections): Postings {
  const rowOf = new Uint32Array(features.length);
  for (let row = 0; row + 1 < starts.length; row++) rowOf.fill(row, starts[row], starts[row + 1]);
  const grouped = groupBy(features, features.reduce((most, feature) => Math.max(most, feature), 0) + 1);
  const sorted = new Float32Array(features.length);
  for (let i = 0; i < sorted.length; i++) sorted[i] = information[grouped.order[i]];
  return { starts: grouped.starts, rows: grouped.order.map((entry) => rowOf[entry]), information: sorted };
}

/** Lin's distributional similarity between the words of a corpus. A word is a row, from 0. */
export class Thesaurus {
  readonly size: number;
  readonly meta: ThesaurusMeta;
  readonly #sections: ThesaurusSections;
  readonly #words: StringTable;
  #postings?: Postings;

  constructor(sections: ThesaurusSections, words: StringTable, meta: ThesaurusMeta) {
    this.size = words.size;
    this.meta = meta;
    this.#sections = sections;
    this.#words = words;
  }

  /** The word's row, or -1. */
  indexOf(lemma: string, pos: Pos): number {
    return this.#words.indexOf(wordKey({ lemma, pos }));
  }

  word(row: number): Word {
    return wordOfKey(this.#words.at(row));
  }

  /**
   * A word's similarity to every row, of any class, from 0 to 1:
   * sim(a, b) = Σ over their shared features of (I(a, f) + I(b, f)) / (Σ I(a, f) + Σ I(b, f)).
   */
  similarities(row: number): Float64Array {
    const { starts, features, information, totals } = this.#sections;
    const postings = (this.#postings ??= postingsOf(this.#sections));
    const shared = new Float64Array(this.size);
    for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
      const own = information[entry];
      const end = postings.starts[features[entry] + 1];
      for (let at = postings.starts[features[entry]]; at < end; at++) {
        shared[postings.rows[at]] += own + postings.information[at];
      }
    }
    for (let other = 0; other < shared.length; other++) {
      if (shared[other] > 0) shared[other] /= totals[row] + totals[other];
    }
    shared[row] = 1;
    return shared;
  }

  /** Up to `count` other words of the same class, most similar first. An unknown word has none. */
  nearest(lemma: string, pos: Pos, count: number): SimilarWord[] {
    const row = this.indexOf(lemma, pos);
    if (row < 0) return [];
    const similarities = this.similarities(row);
    similarities[row] = 0;
    const start = this.#classStart(PARTS_OF_SPEECH.indexOf(pos));
    const inClass = similarities.subarray(start, this.#classStart(PARTS_OF_SPEECH.indexOf(pos) + 1));
    return highestRows(inClass, count)
      .filter((at) => inClass[at] > 0)
      .map((at) => ({ ...this.word(start + at), similarity: inClass[at] }));
  }

  /** Words are sorted by class first. This is the first row of the class at `rank` or of a later one. */
  #classStart(rank: number): number {
    let low = 0;
    for (let high = this.size; low < high;) {
      const middle = (low + high) >>> 1;
      if (PARTS_OF_SPEECH.indexOf(this.word(middle).pos) < rank) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** A checksum finds accidents. This keeps any other file from sizing an allocation or a loop. */
function consistent({ totals, starts, features, information }: ThesaurusSections, size: number): boolean {
  return (
    totals.length === size &&
    starts.length === size + 1 &&
    starts[size] === features.length &&
    information.length === features.length &&
    starts.every((start, row) => start >= (starts[row - 1] ?? 0)) &&
    features.every((feature) => feature < features.length) &&
    information.every((value) => value > 0 && value < Infinity)
  );
}

/** Opens the bytes of a thesaurus file. `file` names it in a refusal. */
export function openThesaurus(bytes: Uint8Array, file = "thesaurus"): Thesaurus {
  const { sections, meta } = readPack<typeof THESAURUS_FORMAT.sections, ThesaurusMeta>(
    THESAURUS_FORMAT,
    bytes,
    file,
  );
  const words = openStringTable(sections.words, file);
  if (!consistent(sections, words.size)) throw new InputError("damaged: its sections do not agree", { file });
  return new Thesaurus(sections, words, meta);
}
