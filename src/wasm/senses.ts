import embedded from "#wasm/senses";
import type { Block } from "./arena.js";
import { type Instance, instantiate, moduleLoader } from "./load.js";
import { type PassageContents, type PassageKernels, PassageTable } from "./passage.js";

export const loadSensesModule = moduleLoader(embedded);

interface Kernels extends PassageKernels {
  spaceDot(space: number, a: number, b: number): number;
  gatherRows(space: number, count: number, out: number): void;
  blendAdd(space: number, count: number): void;
  blendProject(space: number, matrix: number, row: number, weight: number): void;
  blendStore(space: number, row: number, length: number): number;
}

/** More than a wide context has. */
const MOST_TERMS = 128;

export interface SpaceContents {
  dimensions: number;
  rowCount: number;
  /** Rows to fill, by the first row of each run. The rest are zero. */
  runs: readonly (readonly [first: number, values: Int8Array])[];
  /** The rows below this are words, and the synsets follow. The last word is all zeros, and never present. */
  wordCount: number;
  /** By word: how few glosses hold it, from 0 to 255. */
  rarity: Uint8Array;
  /** How many synsets follow those that the lists are for. `setLists` fills in theirs. */
  newSynsets?: number;
  glossStarts: Uint32Array;
  glossWords: Uint16Array;
  associateStarts: Uint32Array;
  /** Each of a synset's associates, as the step from the last. */
  associateSteps: Uint32Array;
}

/** The places that a new synset has in the lists. */
const ROOM = { glossWords: 32, associates: 8 };

/** Starts for `count` more lists of one size, and then for an empty one. */
function withRoom(starts: Uint32Array, count: number, size: number): Uint32Array {
  const longer = new Uint32Array(starts.length + count + 1);
  longer.set(starts);
  for (let at = starts.length; at < longer.length; at++)
    longer[at] = longer[at - 1] + (at < longer.length - 1 ? size : 0);
  return longer;
}

/** Rows of 8-bit vectors, and the kernels of assembly/senses over them. Products are of the stored integers. */
export class VectorSpace {
  readonly #instance: Instance<Kernels>;
  readonly #kernels: Kernels;
  readonly #space: number;
  readonly #dimensions: number;
  readonly #rows: Block<Int8Array>;
  readonly #termRows: Block<Uint32Array>;
  readonly #termWeights: Block<Float32Array>;
  #terms = 0;
  readonly #gathered: Block<Int8Array>;
  readonly #lists: Record<"glossStarts" | "associateStarts" | "associateSteps", Block<Uint32Array>> & {
    glossWords: Block<Uint16Array>;
  };
  /** A word that is never present, and a synset with an empty gloss. */
  readonly #nothing: { word: number; synset: number };

  constructor(module: WebAssembly.Module, contents: SpaceContents) {
    const { kernels, arena } = (this.#instance = instantiate<Kernels>(module));
    const { dimensions, wordCount, newSynsets = 0 } = contents;
    const glossStarts = withRoom(contents.glossStarts, newSynsets, ROOM.glossWords);
    const associateStarts = withRoom(contents.associateStarts, newSynsets, ROOM.associates);
    this.#kernels = kernels;
    this.#dimensions = dimensions;
    this.#nothing = { word: wordCount - 1, synset: glossStarts.length - 2 };
    this.#rows = arena.allocate(Int8Array, contents.rowCount * dimensions);
    this.#termRows = arena.allocate(Uint32Array, MOST_TERMS);
    this.#termWeights = arena.allocate(Float32Array, MOST_TERMS);
    this.#gathered = arena.allocate(Int8Array, MOST_TERMS * dimensions);
    this.#lists = {
      glossStarts: arena.copy(Uint32Array, glossStarts),
      glossWords: arena.allocate(Uint16Array, glossStarts[glossStarts.length - 1]),
      associateStarts: arena.copy(Uint32Array, associateStarts),
      associateSteps: arena.allocate(Uint32Array, associateStarts[associateStarts.length - 1]),
    };
    this.#space = arena.record({
      rows: this.#rows,
      wordCount,
      blend: arena.allocate(Float32Array, dimensions),
      termRows: this.#termRows,
      termWeights: this.#termWeights,
      rarity: arena.copy(Uint8Array, contents.rarity),
      ...this.#lists,
      presence: arena.allocate(Float32Array, 2 * wordCount),
    });
    this.#lists.glossWords.view().set(contents.glossWords);
    this.#lists.associateSteps.view().set(contents.associateSteps);
    for (const [first, values] of contents.runs) this.setRow(first, values);
  }

  /** A view, which changes with the row, and lasts until the next `hold`. */
  row(row: number): Int8Array {
    return this.#rows.view().subarray(row * this.#dimensions, (row + 1) * this.#dimensions);
  }

  /** Writes these rows end to end. No sum may be under way. */
  copyRows(rows: Int32Array, out: Int8Array): void {
    const listed = this.#termRows.view();
    for (let at = 0; at < rows.length; at++) listed[at] = rows[at];
    this.#kernels.gatherRows(this.#space, rows.length, this.#gathered.pointer);
    out.set(this.#gathered.view().subarray(0, rows.length * this.#dimensions));
  }

  setRow(row: number, values: Int8Array): void {
    this.#rows.view().set(values, row * this.#dimensions);
  }

  /** Gives a new synset as many of these as it has room for, and returns how many associates that is. */
  setLists(synset: number, words: readonly number[], associates: readonly number[]): number {
    const { glossStarts, glossWords, associateStarts, associateSteps } = this.#lists;
    const { word, synset: none } = this.#nothing;
    const gloss = Array.from({ length: ROOM.glossWords }, (_, at) => words[at] ?? word);
    glossWords.view().set(gloss, glossStarts.view()[synset]);
    const listed = Array.from({ length: ROOM.associates }, (_, at) => associates[at] ?? none);
    const steps = listed.map((associate, at) => associate - (listed[at - 1] ?? 0));
    associateSteps.view().set(steps, associateStarts.view()[synset]);
    return Math.min(associates.length, ROOM.associates);
  }

  /** Takes in a passage, in place of the last. */
  hold(passage: PassageContents): PassageTable {
    const spare = { kernels: this.#kernels, arena: this.#instance.arena.spare() };
    return new PassageTable(spare, this.#space, this.#dimensions, passage);
  }

  dot(a: number, b: number): number {
    return this.#kernels.spaceDot(this.#space, a, b);
  }

  /** Adds a row to the sum that is being built. */
  add(row: number, weight: number): void {
    this.#termRows.view()[this.#terms] = row;
    this.#termWeights.view()[this.#terms] = weight;
    if (++this.#terms === MOST_TERMS) this.#addTerms();
  }

  #addTerms(): void {
    this.#kernels.blendAdd(this.#space, this.#terms);
    this.#terms = 0;
  }

  /** Adds a row's product with the square matrix that starts at row `matrix`. */
  addProjected(matrix: number, row: number, weight: number): void {
    this.#kernels.blendProject(this.#space, matrix, row, weight);
  }

  /** Ends the sum: stores it in a row at the given length, and returns the length that it had. */
  store(row: number, length: number): number {
    this.#addTerms();
    return this.#kernels.blendStore(this.#space, row, length);
  }

  /** So many sums, of what `add` adds for each, at the given length. They pass through the row `spare`. */
  sums(count: number, spare: number, length: number, add: (at: number) => void): Int8Array[] {
    const values = new Int8Array(count * this.#dimensions);
    const sums: Int8Array[] = [];
    for (let at = 0, start = 0; at < count; at++) {
      add(at);
      this.store(spare, length);
      values.set(this.row(spare), start);
      sums.push(values.subarray(start, (start += this.#dimensions)));
    }
    return sums;
  }
}
