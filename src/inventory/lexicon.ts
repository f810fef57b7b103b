import { type DataOptions, loadData } from "../packs/load.js";
import { checksum, readPack } from "../packs/pack.js";
import { startsOf } from "../packs/starts.js";
import { openStringTable, type StringTable } from "../packs/string-table.js";
import {
  LEXICOGRAPHER_FILES,
  LEXICON_FILE,
  LEXICON_FORMAT,
  type LexiconSections,
  POINTER_SYMBOLS,
  type PointerSymbol,
  type Relation,
  SATELLITE,
} from "./format.js";
import { definitionIn, examplesIn } from "./gloss.js";
import { compoundsIn, type IrregularForms, possibleLemmas } from "./morphology.js";
import { PARTS_OF_SPEECH, type Pos } from "./pos.js";

/** The class of each synset type. */
const CLASSES = [undefined, ...PARTS_OF_SPEECH, "adjective"] as Pos[];
const CLASS_LETTERS = " nvara";

function twoDigits(value: number): string {
  return value < 10 ? `0${value}` : String(value);
}

/**
 * Princeton WordNet 3.0. A sense (one lemma in one synset) and a synset are each a number from 0.
 * Lemmas are in lower case, with `_` between words. Indices are derived when they are first needed.
 */
export class Princeton {
  /** For messages. */
  readonly name: string = "WordNet 3.0";
  /** A code such as `en` or `ja`. */
  readonly language: string = "en";
  readonly princeton: Princeton = this;
  readonly senseCount: number;
  readonly synsetCount: number;
  /** Every lemma, in sorted order. */
  readonly lemmas: StringTable;

  readonly #sections: LexiconSections;
  readonly #glosses: StringTable;
  readonly #irregular: IrregularForms;
  readonly #senseStarts: Uint32Array;
  #senseLemmas?: Uint32Array;
  #words?: { starts: Uint32Array; senses: Uint32Array };
  #relationStarts?: Uint32Array;
  #frameStarts?: Uint32Array;
  #capitalStarts?: Uint32Array;

  constructor(sections: LexiconSections) {
    this.#sections = sections;
    this.senseCount = sections.senseSynsets.length;
    this.synsetCount = sections.offsets.length;
    this.lemmas = openStringTable(sections.lemmas, LEXICON_FILE);
    this.#glosses = openStringTable(sections.glosses, LEXICON_FILE);
    this.#irregular = {
      forms: openStringTable(sections.irregularForms, LEXICON_FILE),
      lemmas: openStringTable(sections.irregularLemmas, LEXICON_FILE),
    };
    this.#senseStarts = startsOf(sections.senseCounts);
  }

  /** Tells lexicons apart whose senses or synsets have other numbers. */
  get fingerprint(): string {
    const { lemmas, senseSynsets, offsets } = this.#sections;
    const sums = [lemmas, senseSynsets, offsets].map((section) => checksum(section, 0).toString(36));
    return `${this.senseCount} senses, ${sums.join("")}`;
  }

  /** A lemma's senses in WordNet's order, which are consecutive numbers. Without `pos`, those of every class. */
  senses(lemma: string, pos?: Pos): number[] {
    const row = this.lemmas.indexOf(lemma);
    const senses: number[] = [];
    if (row < 0) return senses;
    for (let sense = this.#senseStarts[row]; sense < this.#senseStarts[row + 1]; sense++) {
      if (pos === undefined || this.pos(this.synset(sense)) === pos) senses.push(sense);
    }
    return senses;
  }

  /** The lemmas that a lower-case form may stand for: irregular ones, itself, then regular ones. */
  baseForms(form: string, pos: Pos): string[] {
    const guesses = this.possibleLemmas(form, pos);
    return guesses.filter((lemma, at) => guesses.indexOf(lemma) === at && this.#has(lemma, pos));
  }

  #has(lemma: string, pos: Pos): boolean {
    const row = this.lemmas.indexOf(lemma);
    if (row < 0) return false;
    for (let sense = this.#senseStarts[row]; sense < this.#senseStarts[row + 1]; sense++)
      if (this.pos(this.synset(sense)) === pos) return true;
    return false;
  }

  /** The same, whether or not they are words. */
  possibleLemmas(form: string, pos: Pos): string[] {
    return possibleLemmas(form, pos, this.#irregular);
  }

  /** The lemmas that go on from a word with a space, a hyphen or an 's. */
  compoundsOf(word: string): string[] {
    return compoundsIn(this.lemmas, word);
  }

  synset(sense: number): number {
    return this.#sections.senseSynsets[sense];
  }

  lemma(sense: number): string {
    if (!this.#senseLemmas) {
      const rows = new Uint32Array(this.senseCount);
      for (let each = 0, row = 0; each < rows.length; each++) {
        if (each === this.#senseStarts[row + 1]) row++;
        rows[each] = row;
      }
      this.#senseLemmas = rows;
    }
    return this.lemmas.at(this.#senseLemmas[sense]);
  }

  /** Whether the lemma has a capital letter in this sense, as names and abbreviations do. */
  isCapitalised(sense: number): boolean {
    return this.#sections.capitalCounts[sense] > 0;
  }

  /** The lemma with the capitals that it has in this sense: `Cape_Town`. */
  spelling(sense: number): string {
    if (!this.isCapitalised(sense)) return this.lemma(sense);
    const starts = (this.#capitalStarts ??= startsOf(this.#sections.capitalCounts));
    const letters = [...this.lemma(sense)];
    for (const at of this.#sections.capitals.subarray(starts[sense], starts[sense + 1])) {
      letters[at] = letters[at].toUpperCase();
    }
    return letters.join("");
  }

  /** How often the sense is tagged in SemCor. */
  tagCount(sense: number): number {
    return this.#sections.tagCounts[sense];
  }

  /** The sense of Princeton's that an English one continues, or -1. */
  princetonSense(sense: number): number {
    return sense;
  }

  /** The numbers, from 1 to 35, of a verb's sentence frames in wninput(5). */
  frames(sense: number): Uint8Array {
    const starts = (this.#frameStarts ??= startsOf(this.#sections.frameCounts));
    return this.#sections.frames.subarray(starts[sense], starts[sense + 1]);
  }

  /** Such as `plant%1:03:00::`. */
  key(sense: number): string {
    const { synsetTypes, lexicographerFiles, lexicalIds } = this.#sections;
    const synset = this.synset(sense);
    const similar = synsetTypes[synset] === SATELLITE ? this.related(synset, "&") : [];
    const head = similar.length > 0 ? this.synsetSenses(similar[0])[0] : undefined;
    const ending = head === undefined ? ":" : `${this.lemma(head)}:${twoDigits(lexicalIds[head])}`;
    const file = twoDigits(lexicographerFiles[synset]);
    return `${this.lemma(sense)}%${synsetTypes[synset]}:${file}:${twoDigits(lexicalIds[sense])}:${ending}`;
  }

  /** The sense that has this key, or -1. */
  senseOfKey(key: string): number {
    return this.senses(key.slice(0, key.indexOf("%"))).find((sense) => this.key(sense) === key) ?? -1;
  }

  pos(synset: number): Pos {
    return CLASSES[this.#sections.synsetTypes[synset]];
  }

  /** Such as `00017222-n`. Adjectives end in `a`, satellites too. */
  synsetId(synset: number): string {
    const { offsets, synsetTypes } = this.#sections;
    return `${String(offsets[synset]).padStart(8, "0")}-${CLASS_LETTERS[synsetTypes[synset]]}`;
  }

  /** The synset that has this id, or -1. A satellite's may end in `s`. */
  synsetOfId(id: string): number {
    if (!/^\d{8}-[nvasr]$/.test(id)) return -1;
    const { offsets, synsetTypes } = this.#sections;
    const letter = id[9] === "s" ? "a" : id[9];
    const rank = CLASS_LETTERS.indexOf(letter);
    const offset = Number(id.slice(0, 8));
    let low = 0;
    let high = this.synsetCount - 1;
    while (low <= high) {
      const middle = (low + high) >>> 1;
      const order =
        CLASS_LETTERS.indexOf(CLASS_LETTERS[synsetTypes[middle]]) - rank || offsets[middle] - offset;
      if (order === 0) return middle;
      if (order < 0) low = middle + 1;
      else high = middle - 1;
    }
    return -1;
  }

  /** A synset's senses, in the order in which WordNet lists its words. */
  synsetSenses(synset: number): Uint32Array {
    if (!this.#words) {
      const { wordCounts, senseSynsets, sensePlaces } = this.#sections;
      const starts = startsOf(wordCounts);
      const senses = new Uint32Array(this.senseCount);
      for (let sense = 0; sense < senses.length; sense++) {
        senses[starts[senseSynsets[sense]] + sensePlaces[sense]] = sense;
      }
      this.#words = { starts, senses };
    }
    return this.#words.senses.subarray(this.#words.starts[synset], this.#words.starts[synset + 1]);
  }

  synsetLemmas(synset: number): string[] {
    const senses = this.synsetSenses(synset);
    const lemmas = new Array<string>(senses.length);
    for (let at = 0; at < senses.length; at++) lemmas[at] = this.lemma(senses[at]);
    return lemmas;
  }

  /** The definition and the examples, as WordNet writes them. */
  gloss(synset: number): string {
    return this.#glosses.at(synset);
  }

  definition(synset: number): string {
    return definitionIn(this.gloss(synset));
  }

  /** Empty for a new synset of another language that has none. */
  englishDefinition(synset: number): string {
    return this.definition(synset);
  }

  examples(synset: number): string[] {
    return examplesIn(this.gloss(synset));
  }

  /** The coarse class, such as `noun.plant`. */
  lexicographerFile(synset: number): string {
    return LEXICOGRAPHER_FILES[this.#sections.lexicographerFiles[synset]];
  }

  /** Every pointer from a synset or from one of its words. */
  relations(synset: number): Relation[] {
    const { relationCounts, relationSymbols, relationTargets, relationSourceWords, relationTargetWords } =
      this.#sections;
    const starts = (this.#relationStarts ??= startsOf(relationCounts));
    const relations: Relation[] = [];
    for (let at = starts[synset]; at < starts[synset + 1]; at++) {
      const target = relationTargets[at];
      const senses: Relation["senses"] =
        relationSourceWords[at] === 0
          ? undefined
          : [
              this.synsetSenses(synset)[relationSourceWords[at] - 1],
              this.synsetSenses(target)[relationTargetWords[at] - 1],
            ];
      relations.push({ symbol: POINTER_SYMBOLS[relationSymbols[at]], target, senses });
    }
    return relations;
  }

  /** The synsets that pointers of these kinds lead to. */
  related(synset: number, ...symbols: PointerSymbol[]): number[] {
    const { relationCounts, relationSymbols, relationTargets } = this.#sections;
    const starts = (this.#relationStarts ??= startsOf(relationCounts));
    const targets: number[] = [];
    for (let at = starts[synset]; at < starts[synset + 1]; at++) {
      if (symbols.includes(POINTER_SYMBOLS[relationSymbols[at]])) targets.push(relationTargets[at]);
    }
    return targets;
  }
}

/** Princeton's or another wordnet, in which the numbers of Princeton's synsets stay and new ones follow them. */
export type Lexicon = Omit<Princeton, "possibleLemmas">;

export function openLexicon(bytes: Uint8Array): Princeton {
  return new Princeton(readPack(LEXICON_FORMAT, bytes, LEXICON_FILE).sections);
}

export async function loadLexicon(options: DataOptions = {}): Promise<Princeton> {
  return openLexicon(
    await loadData(LEXICON_FILE, () => new URL("../../data/lexicon.pack", import.meta.url), options),
  );
}
