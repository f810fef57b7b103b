import { checkNames, isLimit, unexpected } from "../checks.js";
import type { Markup } from "../document/prose.js";
import { InputError } from "../errors.js";
import type { Pos } from "../inventory/pos.js";
import { checkTokenCount } from "../language/language.js";
import { createPipeline } from "./pipeline.js";
import { type Input, withTextOptions } from "./input.js";
import { createLearner, createPinReader } from "./learn.js";
import { glossarySense, lookup, type SenseEntry } from "./lookup.js";
import type { Pin } from "./pins.js";
import type { PipelineOptions } from "./options.js";
import { cutsSections } from "./presets.js";
import { related, type RelatedSense } from "./related.js";
import type { Relation } from "./relations.js";
import type { Annotation, Word } from "./words.js";

export interface TagOptions {
  /** Adds to each word the reasons for its answer. */
  explain?: boolean;
  /** The most senses to give for a word. They take most of a result's memory. Default: all. */
  top?: number;
  /** Known senses in raw text. Tokens carry their own, as `sense`. */
  pins?: readonly Pin[];
  /** What the text is written in. Only its prose is tagged, and offsets point into the text as it was given. */
  markup?: Markup;
}

export interface Tagged {
  /** The content words, in order. */
  words: Word[];
}

export interface Tagger {
  tag(input: Input, options?: TagOptions): Tagged;
  /** Tags several documents. The paper's preset and the option `together` solve them as one corpus. */
  tagAll(inputs: readonly Input[], options?: Omit<TagOptions, "pins">): Tagged[];
  /** Turns the documents' pins into a file for the option `learned`. It also holds what this tagger has learned. */
  learn(inputs: readonly Input[], options?: Pick<TagOptions, "markup">): Uint8Array;
  /** The senses of a word in any inflection, of a sense key, or of a synset id, in WordNet's order. */
  lookup(query: string, pos?: Pos): SenseEntry[];
  /** The senses that WordNet relates to a sense key or a synset id: all of them, or those of one relation. */
  related(sense: string, relation?: Relation): RelatedSense[];
}

export async function createTaggerFromPacks(options: PipelineOptions): Promise<Tagger> {
  const { vocabulary, cut, analyse, prepare, annotate, wordAt, sources, adapter } =
    await createPipeline(options);

  const addWords = (annotation: Annotation, top: number | undefined, words: Word[] = []): Tagged => {
    for (let at = 0; at < annotation.occurrences.length; at++) {
      const word = wordAt(annotation, at, top);
      if (word) words.push(word);
    }
    return { words };
  };

  /** Each section is let go once its words are made. */
  const tagAlone = (input: Input, explain: boolean, top: number | undefined): Tagged => {
    const words: Word[] = [];
    let tokens = 0;
    for (const section of cut(input)) {
      const prepared = analyse(section);
      checkTokenCount((tokens += prepared.occurrences.length));
      addWords(annotate([prepared], { explain })[0], top, words);
    }
    return { words };
  };

  const tagAll: Tagger["tagAll"] = (inputs, tagOptions = {}) => {
    checkNames(tagOptions, ["explain", "top", "markup"], "tagAll");
    const { explain = false, top, markup } = tagOptions;
    if (top !== undefined && !isLimit(top)) throw unexpected("top", top, "a whole number of 1 or more");
    if (!Array.isArray(inputs)) throw new InputError("expected a list of documents");
    const documents = Array.from(inputs, (input) => withTextOptions(input, { markup }));
    if (cutsSections(options)) return documents.map((input) => tagAlone(input, explain, top));
    if (adapter && options.together) {
      // Each document is read twice, so that only one is ever held.
      const corpus = adapter.corpus();
      const cases = documents.map((input) => corpus.add(adapter.survey(prepare(input))));
      corpus.settle();
      return documents.map((input, at) =>
        addWords(annotate([prepare(input)], { explain }, [cases[at]])[0], top),
      );
    }
    return annotate(documents.map(prepare), { explain }).map((annotation) => addWords(annotation, top));
  };

  return {
    tag(input, tagOptions = {}) {
      checkNames(tagOptions, ["explain", "top", "pins", "markup"], "tag");
      const { explain, top, pins, markup } = tagOptions;
      return tagAll([withTextOptions(input, { pins, markup })], { explain, top })[0];
    },
    tagAll,
    learn(inputs, learnOptions = {}) {
      checkNames(learnOptions, ["markup"], "learn");
      if (!Array.isArray(inputs)) throw new InputError("expected a list of documents");
      const learner = createLearner(sources, options.learned);
      const readPins = createPinReader(vocabulary, sources);
      for (const input of inputs) learner.add(readPins(prepare(withTextOptions(input, learnOptions))));
      return learner.finish().bytes;
    },
    lookup: (query, pos) => lookup(vocabulary, query, pos),
    related(sense, relation) {
      const { lexicon, terms } = vocabulary;
      return terms && glossarySense(terms, String(sense)) >= 0 ? [] : related(lexicon, sense, relation);
    },
  };
}
