import { InputError } from "../../errors.js";
import { wordKey, type TripleSink } from "./triples.js";

/** A triple with its count is a row of this many numbers: head, relation, dependent, count. */
export const ROW = 4;
const MAX_TRIPLES = 12_000_000;
const MAX_WORDS = 2_000_000;
const FIRST_SLOTS = 1 << 10;

/** Distinct triples, as plain data that a worker can send. */
export interface TripleList {
  /** Each a `wordKey`. */
  words: string[];
  relations: string[];
  /** Rows of indices into `words` and `relations`, in no set order. */
  rows: Uint32Array;
}

function numberOf(name: string, numbers: Map<string, number>): number {
  const known = numbers.get(name);
  if (known !== undefined) return known;
  if (numbers.size === MAX_WORDS) throw overLimit(`${MAX_WORDS} different words`);
  numbers.set(name, numbers.size);
  return numbers.size - 1;
}

function overLimit(what: string): InputError {
  return new InputError(`the corpus passes the thesaurus's limit of ${what}; use a part of it`);
}

/** Counts triples in an open-addressed table, so that memory grows with the distinct ones alone. */
export class TripleCounter {
  readonly #words = new Map<string, number>();
  readonly #relations = new Map<string, number>();
  /** A row for each slot. A count of 0 marks a free one. */
  #table = new Uint32Array(ROW * FIRST_SLOTS);
  #size = 0;

  readonly count: TripleSink = (head, relation, dependent) => {
    const words = this.#words;
    this.#add(
      numberOf(wordKey(head), words),
      numberOf(relation, this.#relations),
      numberOf(wordKey(dependent), words),
      1,
    );
  };

  merge({ words, relations, rows }: TripleList): void {
    const word = words.map((key) => numberOf(key, this.#words));
    const relation = relations.map((name) => numberOf(name, this.#relations));
    for (let at = 0; at < rows.length; at += ROW) {
      this.#add(word[rows[at]], relation[rows[at + 1]], word[rows[at + 2]], rows[at + 3]);
    }
  }

  list(): TripleList {
    const table = this.#table;
    const rows = new Uint32Array(ROW * this.#size);
    for (let at = 0, filled = 0; at < table.length; at += ROW) {
      if (table[at + 3] === 0) continue;
      for (let field = 0; field < ROW; field++) rows[filled++] = table[at + field];
    }
    return { words: [...this.#words.keys()], relations: [...this.#relations.keys()], rows };
  }

  #add(head: number, relation: number, dependent: number, count: number): void {
    const table = this.#table;
    const mask = table.length - ROW;
    const mixed = Math.imul(
      Math.imul(head, 0x9e3779b1) ^ Math.imul(relation, 0x85ebca6b) ^ dependent,
      0xc2b2ae35,
    );
    let at = (mixed ^ (mixed >>> 15)) & mask;
    while (table[at + 3] !== 0) {
      if (table[at] === head && table[at + 1] === relation && table[at + 2] === dependent) {
        table[at + 3] += count;
        return;
      }
      at = (at + ROW) & mask;
    }
    if (this.#size === MAX_TRIPLES) throw overLimit(`${MAX_TRIPLES} different triples`);
    table[at] = head;
    table[at + 1] = relation;
    table[at + 2] = dependent;
    table[at + 3] = count;
    this.#size++;
    if (this.#size * ROW > 0.75 * table.length) this.#grow();
  }

  #grow(): void {
    const old = this.#table;
    this.#table = new Uint32Array(2 * old.length);
    this.#size = 0;
    for (let at = 0; at < old.length; at += ROW) {
      if (old[at + 3] !== 0) this.#add(old[at], old[at + 1], old[at + 2], old[at + 3]);
    }
  }
}
