// From counted triples to a thesaurus file, by Lin (1998), "Automatic retrieval and clustering of similar words".

import { InputError } from "../../errors.js";
import { ln } from "../../numeric/elementary.js";
import { writePack } from "../../packs/pack.js";
import { writeStringTable } from "../../packs/string-table.js";
import { ROW, type TripleList } from "./counts.js";
import { THESAURUS_FORMAT, type ThesaurusMeta, type ThesaurusSections } from "./format.js";
import { groupBy, picked } from "./sparse.js";

/** Triples as columns, sorted by relation. Words and relations are numbered in sorted order. */
interface Triples {
  words: string[];
  ends: [heads: Uint32Array, dependents: Uint32Array];
  counts: Uint32Array;
  /** Where each relation's triples start. */
  starts: Uint32Array;
}

/** What the words have, in order of feature. */
interface Entries {
  size: number;
  words: Uint32Array;
  features: Uint32Array;
  information: Float32Array;
}

function ranks(names: readonly string[], sorted: readonly string[]): number[] {
  const rank = new Map(sorted.map((name, at) => [name, at]));
  return names.map((name) => rank.get(name) ?? 0);
}

/** An order that does not depend on the order of counting, so that any number of workers gives the same bytes. */
function canonical({ words, relations, rows }: TripleList): Triples {
  const column = (field: number, rank?: number[], order?: Uint32Array): Uint32Array => {
    const values = new Uint32Array(rows.length / ROW);
    for (let i = 0; i < values.length; i++) {
      const value = rows[ROW * (order ? order[i] : i) + field];
      values[i] = rank ? rank[value] : value;
    }
    return values;
  };
  const sorted = words.toSorted();
  const wordRanks = ranks(words, sorted);
  const { starts, order } = groupBy(column(1, ranks(relations, relations.toSorted())), relations.length);
  const ends: Triples["ends"] = [column(0, wordRanks, order), column(2, wordRanks, order)];
  return { words: sorted, ends, counts: column(3, undefined, order), starts };
}

/** I(w, r, w') = ln( ‖w,r,w'‖ ‖*,r,*‖ / (‖w,r,*‖ ‖*,r,w'‖) ), which is the same from either end. */
function mutualInformation({ words, ends: [heads, dependents], counts, starts }: Triples): Float32Array {
  const information = new Float32Array(counts.length);
  const asHead = new Float64Array(words.length);
  const asDependent = new Float64Array(words.length);
  for (let relation = 0; relation + 1 < starts.length; relation++) {
    const end = starts[relation + 1];
    let all = 0;
    for (let i = starts[relation]; i < end; i++) {
      all += counts[i];
      asHead[heads[i]] += counts[i];
      asDependent[dependents[i]] += counts[i];
    }
    for (let i = starts[relation]; i < end; i++) {
      information[i] = ln((counts[i] * all) / (asHead[heads[i]] * asDependent[dependents[i]]));
    }
    for (let i = starts[relation]; i < end; i++) {
      asHead[heads[i]] = 0;
      asDependent[dependents[i]] = 0;
    }
  }
  return information;
}

/** T(w): the features with positive information, for the words that have a row in `rowOf`. */
function positiveFeatures(triples: Triples, rowOf: Int32Array): Entries {
  const information = mutualInformation(triples);
  const relationOf = new Uint32Array(information.length);
  triples.starts.forEach((start, relation) => relationOf.fill(relation, start, triples.starts[relation + 1]));
  const most = 2 * information.length;
  const entries = {
    size: 0,
    words: new Uint32Array(most),
    features: new Uint32Array(most),
    information: new Float32Array(most),
  };
  let feature = -1;
  for (const [owners, others] of [triples.ends, triples.ends.toReversed()]) {
    let previous = -1;
    // The sort is stable, so the triples of one word stay in order of relation.
    for (const i of groupBy(others, rowOf.length).order) {
      if (information[i] <= 0 || rowOf[owners[i]] < 0) continue;
      if (previous < 0 || others[i] !== others[previous] || relationOf[i] !== relationOf[previous]) feature++;
      previous = i;
      entries.words[entries.size] = rowOf[owners[i]];
      entries.features[entries.size] = feature;
      entries.information[entries.size++] = information[i];
    }
  }
  return entries;
}

/** Rows of features by word. One that a single word has adds to its total, and can add to nothing else. */
function featureRows(entries: Entries, rows: number): Omit<ThesaurusSections, "words"> {
  const { size, words, features, information } = entries;
  const totals = new Float64Array(rows);
  const shared = new Uint32Array(size);
  const renumbered = new Uint32Array(size);
  let count = 0;
  for (let i = 0, feature = -1; i < size; i++) {
    totals[words[i]] += information[i];
    const first = i === 0 || features[i] !== features[i - 1];
    const last = i + 1 === size || features[i] !== features[i + 1];
    if (first && last) continue;
    if (first) feature++;
    renumbered[i] = feature;
    shared[count++] = i;
  }
  const { starts, order } = groupBy(words, rows, shared.subarray(0, count));
  return { totals, starts, features: picked(renumbered, order), information: picked(information, order) };
}

/** The bytes of a thesaurus of the words that are in at least `minCount` triples. */
export function compileThesaurus(list: TripleList, minCount: number): Uint8Array {
  const triples = canonical(list);
  const frequencies = new Float64Array(triples.words.length);
  for (const end of triples.ends) end.forEach((word, i) => (frequencies[word] += triples.counts[i]));
  const kept: string[] = [];
  const rowOf = Int32Array.from(triples.words, (key, word) =>
    frequencies[word] >= minCount ? kept.push(key) - 1 : -1,
  );
  const rows = featureRows(positiveFeatures(triples, rowOf), kept.length);
  const meta: ThesaurusMeta = {
    triples: triples.counts.reduce((total, count) => total + count, 0),
    minCount,
  };
  if (rows.features.length === 0) {
    const advice = minCount > 1 ? "give more text, or a lower --min-count" : "give more text";
    throw new InputError(
      `the corpus is too small: no two words share a context in its ${meta.triples} triples; ${advice}`,
    );
  }
  return writePack(THESAURUS_FORMAT, { meta, sections: { words: writeStringTable(kept), ...rows } });
}
