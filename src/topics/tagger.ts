import { InputError } from "../errors.js";
import { createSolver } from "../solver/solve.js";
import { createJapaneseTokenizer, type JapaneseTokenizer } from "../language/japanese/analyser.js";
import type { Token } from "../language/token.js";
import { temperedSoftmax } from "../learning/temperature.js";
import { decisionScores } from "../learning/classifier.js";
import type { Loading } from "../wasm/load.js";
import { loadSolverModule } from "../wasm/solver/workspace.js";
import { type Context, contextOf, findTarget } from "./context.js";
import { collectCues, type Question } from "./cues.js";
import { decideTopics } from "./density.js";
import { loadUsageTables, type TopicDictionary } from "./dictionary.js";
import { extractFeatures } from "./features.js";
import type { TopicModel, WordModel } from "./model.js";
import { choiceOf, questionOf } from "./priors.js";
import { createProfiles } from "./profiles.js";
import { NO_TOPIC } from "./rows.js";
import { tidy, wordKey } from "./spelling.js";
import { findTerms, type Term } from "./terms.js";
import { type Usage, usageOf } from "./usage.js";

export interface RankedTopic {
  topic: string;
  probability: number;
  /** Other words of the topic, most typical first. */
  related: readonly string[];
}

export interface TopicWord {
  /** As written: `input.slice(start, end)`. */
  text: string;
  start: number;
  end: number;
  lemma: string;
  /** What decided: the model's classifier for this word, or the dictionary and the words around it. */
  source: "model" | "dictionary";
  /** Best first. One of them may be その他, for no topic. */
  topics: RankedTopic[];
}

export interface TopicTagger {
  /** The words that have a topic, in order. */
  tag(text: string): { words: TopicWord[] };
  /**
   * The topics of one word of a sentence, or none if the sentence lacks it. Unless the model knows the word,
   * they are chosen among `choices`, which start equal, or else as `tag` chooses.
   */
  rank(word: string, sentence: string, choices?: readonly string[]): RankedTopic[];
  /** With a model: a word's topics in its training rows, commonest first; none if it had no rows. */
  learntTopics?(word: string): string[];
}

interface TaggerParts {
  tokenizer: JapaneseTokenizer;
  module: WebAssembly.Module;
  dictionary: TopicDictionary;
  usage?: Usage;
  model?: TopicModel;
}

export const MAX_DOCUMENT_LENGTH = 1_000_000;
const RELATED_WORDS = 8;

function checkText(text: string): void {
  if (typeof text !== "string") throw new InputError(`expected the text as a string, found ${typeof text}`);
  if (text.length > MAX_DOCUMENT_LENGTH) {
    throw new InputError(
      `the text is longer than the limit of ${MAX_DOCUMENT_LENGTH} characters; split it up`,
    );
  }
}

/** `preferred`, and those of `others` that overlap none of them, in order. */
function mergeQuestions(preferred: Question[], others: Question[]): Question[] {
  let next = 0;
  const apart = others.filter(({ term }) => {
    while (next < preferred.length && preferred[next].term.end <= term.start) next++;
    return next === preferred.length || preferred[next].term.start >= term.end;
  });
  return [...preferred, ...apart].sort((first, second) => first.term.start - second.term.start);
}

class Tagger implements TopicTagger {
  readonly learntTopics?: (word: string) => string[];
  readonly #parts: TaggerParts;
  readonly #learnt: Map<string, WordModel>;
  readonly #solver: ReturnType<typeof createSolver>;
  readonly #profiles: ReturnType<typeof createProfiles>;
  readonly #typicalWords: Map<string, { word: string; key: string }[]>;

  constructor(parts: TaggerParts) {
    const { dictionary, model, module } = parts;
    this.#parts = parts;
    this.#learnt = new Map(model?.words.map((word) => [wordKey(word.word), word]));
    this.#solver = createSolver(module);
    this.#profiles = createProfiles(dictionary, parts.usage);
    this.#typicalWords = new Map(
      dictionary.topics.map((topic, number) => {
        const others = dictionary.words[number].filter((word) => word !== topic);
        return [topic, others.slice(0, RELATED_WORDS + 1).map((word) => ({ word, key: wordKey(word) }))];
      }),
    );
    if (model)
      this.learntTopics = (word) => this.#learnt.get(wordKey(word))?.topics.map(({ topic }) => topic) ?? [];
  }

  tag(text: string): { words: TopicWord[] } {
    checkText(text);
    const { tokenizer } = this.#parts;
    const tokens = tokenizer.tokenize(text);
    const classified = findTerms(tokens, this.#learnt, tokenizer).flatMap((term) => {
      const { sentence } = tokens[term.token];
      return (
        this.#classify(
          term,
          contextOf(tokens, term, (token) => token.sentence === sentence),
        ) ?? []
      );
    });
    const related = new Map<string, readonly string[]>();
    const words = this.#solve(tokens, classified).flatMap(([question, solved]): TopicWord[] => {
      const { start, end, lemma } = question.term;
      const source = question.classified ? "model" : "dictionary";
      const topics = this.#ranked(question, (question.classified && question.prior) ?? solved, related);
      if (!question.classified && topics[0].topic === NO_TOPIC) return [];
      return [{ text: text.slice(start, end), start, end, lemma, source, topics }];
    });
    return { words };
  }

  rank(word: string, sentence: string, choices?: readonly string[]): RankedTopic[] {
    checkText(sentence);
    const context = findTarget(word, sentence, this.#parts.tokenizer);
    if (!context) return [];
    const { start, end, lemma } = context.tokens[context.target];
    const term = { key: wordKey(word), lemma, start, end, token: context.target };
    const classified = this.#classify(term, context);
    if (classified) return this.#ranked(classified, classified.prior);

    const topics = choices ? [...new Set(choices.map(tidy))] : this.#listedTopics(term.key);
    if (topics.length === 0) return [];
    const question = (choices ? choiceOf : questionOf)(term, topics, context.tokens, this.#parts.usage);
    const answers = this.#solve(context.tokens, [question]);
    return answers.flatMap(([asked, solved]) => (asked === question ? this.#ranked(question, solved) : []));
  }

  #listedTopics(key: string): string[] {
    const { topics, topicsOf } = this.#parts.dictionary;
    return topicsOf.get(key)?.map((topic) => topics[topic]) ?? [];
  }

  /** The model's answer, as the prior with which the word informs those around it. */
  #classify(term: Term, context: Context): Required<Question> | undefined {
    const { model, tokenizer } = this.#parts;
    const word = this.#learnt.get(term.key);
    if (!model || !word) return undefined;
    const { dictionary, vectors } = model;
    const features = extractFeatures(model.features, context, { tokenizer, dictionary, vectors });
    const prior = [...temperedSoftmax(decisionScores(word.classifier, features), model.sharpness)];
    return { term, topics: word.topics.map(({ topic }) => topic), prior, classified: true };
  }

  /** Solves the given words together with the dictionary's. */
  #solve(tokens: readonly Token[], given: Question[]): [Question, number[]][] {
    const { dictionary, tokenizer, usage } = this.#parts;
    const has = (key: string): boolean => dictionary.topicsOf.has(key) || (usage?.isIdiom(key) ?? false);
    const listed = findTerms(tokens, { has }, tokenizer);
    const questions = mergeQuestions(
      given,
      listed.map((term) => questionOf(term, this.#listedTopics(term.key), tokens, usage)),
    );
    const { cues, places } = collectCues(tokens, questions, dictionary.topics, this.#profiles);
    const probabilities = decideTopics(cues, this.#profiles, this.#solver);
    return questions.map((question, at) => [question, probabilities[places[at]]]);
  }

  /** The dictionary's words for a topic or, if it lacks the topic, those that training found typical. */
  #related(topic: string, key: string): string[] {
    if (topic === NO_TOPIC) return [];
    const listed = this.#typicalWords.get(topic)?.filter((entry) => entry.key !== key);
    if (listed) return listed.slice(0, RELATED_WORDS).map(({ word }) => word);
    return [...(this.#learnt.get(key)?.topics.find((learnt) => learnt.topic === topic)?.cues ?? [])];
  }

  /** The occurrences of a word in one text share their lists of related words, through `lists`. */
  #ranked(
    { term, topics }: Question,
    probabilities: readonly number[],
    lists = new Map<string, readonly string[]>(),
  ): RankedTopic[] {
    return topics
      .map((topic, at) => {
        const pair = `${topic}\t${term.key}`;
        const related = lists.get(pair) ?? this.#related(topic, term.key);
        lists.set(pair, related);
        return { topic, probability: probabilities[at], related };
      })
      .sort((first, second) => second.probability - first.probability);
  }
}

/** A tagger for a model, which holds its dictionary, or for a dictionary alone. */
export async function loadTagger(
  source: TopicModel | TopicDictionary,
  loading: Loading = {},
): Promise<TopicTagger> {
  const [tokenizer, module, tables] = await Promise.all([
    createJapaneseTokenizer(loading),
    loadSolverModule(loading),
    loadUsageTables(loading),
  ]);
  const [model, dictionary] = "dictionary" in source ? [source, source.dictionary] : [undefined, source];
  return new Tagger({ tokenizer, module, dictionary, model, usage: usageOf(dictionary, tables) });
}
