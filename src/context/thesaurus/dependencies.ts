// Triples from a parse. Universal Dependencies and spaCy's English labels draw prepositions, copulas, passives
// and lists differently; a sentence gives the same triples in both.

import { emitConjuncts, prepositionRelation, type TripleSink, type Word } from "./triples.js";

export interface ParsedWord {
  lemma: string;
  /** Set on content words. */
  content: Word | undefined;
  /** The index of its head in the sentence, or -1. */
  head: number;
  label: string;
}

/** Labels that are a relation as they stand. A subtype that is not listed counts as its type. */
const RELATIONS = new Map(
  Object.entries({
    subject: ["nsubj", "obl:agent"],
    object: ["obj", "dobj", "nsubj:pass", "nsubjpass"],
    recipient: ["iobj", "dative"],
    adjective: ["amod"],
    adverb: ["advmod"],
    compound: ["compound", "flat", "nmod"],
    possessor: ["poss", "nmod:poss"],
    apposition: ["appos"],
    complement: ["xcomp", "oprd", "attr", "acomp"],
  }).flatMap(([relation, labels]) => labels.map((label): [string, string] => [label, relation])),
);

const BE: Word = { lemma: "be", pos: "verb" };

function typeOf(label: string): string {
  const colon = label.indexOf(":");
  return colon < 0 ? label : label.slice(0, colon);
}

/** For each word, the lemma of its first dependent that has this label. */
function markers(sentence: readonly ParsedWord[], label: string): Map<number, string> {
  const found = new Map<number, string>();
  for (const word of sentence) {
    if (word.label === label && !found.has(word.head)) found.set(word.head, word.lemma);
  }
  return found;
}

/** Lists of conjuncts. Universal Dependencies hangs them all on the first, and spaCy each on the one before. */
function coordinations(sentence: readonly ParsedWord[]): Word[][] {
  const listOf = new Map<number, Word[]>();
  sentence.forEach(({ label, head, content }, at) => {
    const first = sentence[head]?.content;
    if (label !== "conj" || !content || !first) return;
    const list = listOf.get(head) ?? [first];
    list.push(content);
    listOf.set(head, list).set(at, list);
  });
  return [...new Set(listOf.values())];
}

export function emitDependencyTriples(sentence: readonly ParsedWord[], emit: TripleSink): void {
  const prepositions = markers(sentence, "case");
  const copulas = markers(sentence, "cop");
  // spaCy makes a copula the head of its clause, though it tags it as an auxiliary.
  const contentAt = (at: number): Word | undefined =>
    sentence[at]?.lemma === "be" ? BE : sentence[at]?.content;
  const link = (head: Word | undefined, relation: string | undefined, dependent: Word): void => {
    if (head && relation) emit(head, relation, dependent);
  };

  sentence.forEach(({ content, head, label }, at) => {
    if (!content) return;
    const preposition = prepositions.get(at);
    const type = typeOf(label);
    if (copulas.has(at)) link(BE, preposition ? prepositionRelation(preposition) : "complement", content);
    if (head < 0) return;
    if (type === "nsubj" && copulas.has(head)) {
      link(BE, "subject", content);
    } else if (label === "pobj") {
      const marker = sentence[head];
      link(
        contentAt(marker.head),
        marker.label === "agent" ? "subject" : prepositionRelation(marker.lemma),
        content,
      );
    } else if (
      preposition &&
      (type === "obl" || type === "nmod") &&
      !(label !== type && RELATIONS.has(label))
    ) {
      link(contentAt(head), prepositionRelation(preposition), content);
    } else {
      link(contentAt(head), RELATIONS.get(label) ?? RELATIONS.get(type), content);
    }
  });
  for (const members of coordinations(sentence)) emitConjuncts(members, emit);
}
