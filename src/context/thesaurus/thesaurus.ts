import { InputError } from "../../errors.js";
import type { Lexicon } from "../../inventory/lexicon.js";
import type { Pos } from "../../inventory/pos.js";
import { checkEnglishWords } from "../../language/identify.js";
import { readPack } from "../../packs/pack.js";
import { openStringTable, type StringTable } from "../../packs/string-table.js";
import { highestRows } from "../vectors/nearest.js";
import { THESAURUS_FORMAT, type ThesaurusMeta, type ThesaurusSections } from "./format.js";
import { groupBy, picked } from "./sparse.js";
import { wordKey, wordOfKey, type Word } from "./triples.js";

export interface SimilarWord extends Word {
  similarity: number;
}

/** Gives a row's similarity to each of a list of rows, from 0 to 1, in an array that the next call reuses. */
type Comparer = (row: number) => Float64Array;

interface WordClass {
  rows: number[];
  compare: Comparer;
}

/** For each feature, which of a list of rows have it, and with what information. */
interface Postings {
  starts: Uint32Array;
  places: Uint32Array;
  information: Float32Array;
}

function postingsOf(sections: ThesaurusSections, featureCount: number, rows: readonly number[]): Postings {
  const size = rows.reduce((sum, row) => sum + sections.starts[row + 1] - sections.starts[row], 0);
  const features = new Uint32Array(size);
  const places = new Uint32Array(size);
  const information = new Float32Array(size);
  let filled = 0;
  rows.forEach((row, place) => {
    for (let entry = sections.starts[row]; entry < sections.starts[row + 1]; entry++, filled++) {
      features[filled] = sections.features[entry];
      places[filled] = place;
      information[filled] = sections.information[entry];
    }
  });
  const { starts, order } = groupBy(features, featureCount);
  return { starts, places: picked(places, order), information: picked(information, order) };
}

/** Lin's distributional similarity between the words of a corpus. A word is a row, from 0. */
export class Thesaurus {
  readonly size: number;
  readonly meta: ThesaurusMeta;
  readonly #sections: ThesaurusSections;
  readonly #words: StringTable;
  readonly #featureCount: number;
  readonly #classes: Partial<Record<Pos, WordClass>> = {};

  constructor(sections: ThesaurusSections, words: StringTable, meta: ThesaurusMeta) {
    this.size = words.size;
    this.meta = meta;
    this.#sections = sections;
    this.#words = words;
    this.#featureCount = sections.features.reduce((most, feature) => Math.max(most, feature + 1), 0);
  }

  /** The word's row, or -1. */
  indexOf(lemma: string, pos: Pos): number {
    return this.#words.indexOf(wordKey({ lemma, pos }));
  }

  word(row: number): Word {
    return wordOfKey(this.#words.at(row));
  }

  /** sim(a, b) = Σ over shared features f of (I(a, f) + I(b, f)), over Σ I(a, f) + Σ I(b, f) for all. */
  among(rows: readonly number[]): Comparer {
    const { starts, features, information, totals } = this.#sections;
    const postings = postingsOf(this.#sections, this.#featureCount, rows);
    const shared = new Float64Array(rows.length);
    return (row) => {
      shared.fill(0);
      for (let entry = starts[row]; entry < starts[row + 1]; entry++) {
        const own = information[entry];
        const end = postings.starts[features[entry] + 1];
        for (let at = postings.starts[features[entry]]; at < end; at++) {
          shared[postings.places[at]] += own + postings.information[at];
        }
      }
      for (let place = 0; place < shared.length; place++) {
        if (shared[place] > 0) shared[place] /= totals[row] + totals[rows[place]];
      }
      return shared;
    };
  }

  /** Up to `count` other words of the same class, most similar first. An unknown word has none. */
  nearest(lemma: string, pos: Pos, count: number): SimilarWord[] {
    const row = this.indexOf(lemma, pos);
    if (row < 0) return [];
    const { rows, compare } = (this.#classes[pos] ??= this.#classOf(pos));
    const similarities = compare(row);
    return highestRows(similarities, count + 1)
      .filter((place) => similarities[place] > 0 && rows[place] !== row)
      .slice(0, count)
      .map((place) => ({ ...this.word(rows[place]), similarity: similarities[place] }));
  }

  #classOf(pos: Pos): WordClass {
    const rows = Array.from({ length: this.size }, (_, row) => row).filter(
      (row) => this.word(row).pos === pos,
    );
    return { rows, compare: this.among(rows) };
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

/** The same, for tagging with an English wordnet. */
export function openEnglishThesaurus(bytes: Uint8Array, lexicon: Lexicon): Thesaurus {
  const thesaurus = openThesaurus(bytes);
  const lemmas = Array.from({ length: thesaurus.size }, (_, row) => thesaurus.word(row).lemma);
  checkEnglishWords(lemmas, lexicon, "the thesaurus is");
  return thesaurus;
}
