// Reads the tagged text that the English analyser learns from. No sense label is kept.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseTar } from "nanotar";
import sax from "sax";
import { type Tag, TAGS } from "../../../language/english/function-words.js";
import { CLASS_COUNT } from "../../../language/english/model.js";
import { TAG_OF_POS } from "../../../inventory/pos.js";
import { type Piece, splitSentences } from "../../../language/english/split.js";
import type { Vocabulary } from "../../../language/english/vocabulary.js";
import { readMarkedText } from "../labelled.js";
import {
  isCapitalised,
  type LabelledSentence,
  type LabelledWord,
  refine,
  tagsOfPenn,
  Trust,
} from "./labels.js";
import { capitalised } from "./registers.js";

export interface LabelledDocument {
  id: string;
  sentences: LabelledSentence[];
}

interface SemcorToken {
  text: string;
  lemma: string;
  penn: string;
  /** Whether a person settled its lemma and class. */
  isInstance: boolean;
  isName: boolean;
}

/** Where a sentence is longer, it is a table or a list. */
const LONGEST = 80;

/** The words of a multiword entry or a name. Only some of their tags follow from the whole's. */
function partsOf(
  { text, lemma, penn, isName }: SemcorToken,
  trust: number,
  vocabulary: Vocabulary,
): LabelledWord[] {
  const [tag] = tagsOfPenn(penn);
  const parts = text.split(" ");
  const isPlain = !parts.some((part) => vocabulary.functionTags(part));
  return parts.map((part, at): LabelledWord => {
    const word: LabelledWord = { text: part, tags: [], trust };
    if (at === 0 && !isName) word.entry = `${lemma} ${tag === "PROPN" ? "NOUN" : tag}`;
    if (tag === "VERB" && at === 0)
      return { ...word, tags: /^(?:be|have)_/.test(lemma) ? ["VERB", "AUX"] : ["VERB"] };
    if (tag !== "NOUN" && tag !== "PROPN") return word;
    if (isCapitalised(word) && (isName || tag === "PROPN" || vocabulary.lexeme(lemma, "noun")?.isName)) {
      const mayBeAdjective = vocabulary.lexeme(part.toLowerCase(), "adjective")?.isName;
      return { ...word, tags: mayBeAdjective ? ["PROPN", "ADJ"] : ["PROPN"] };
    }
    return isPlain ? { ...word, tags: at === parts.length - 1 ? ["NOUN"] : ["NOUN", "ADJ"] } : word;
  });
}

function wordsOf(token: SemcorToken, vocabulary: Vocabulary): LabelledWord[] {
  const { text, lemma, penn, isInstance, isName } = token;
  const trust = isInstance ? Trust.person : Trust.semcorTagger;
  if (text.includes(" ")) return partsOf(token, trust, vocabulary);
  if (isName) return [{ text, tags: /^\p{Lu}/u.test(text) ? ["PROPN"] : [], trust }];
  let tags: Tag[] = tagsOfPenn(penn);
  if (tags[0] === "VERB" && isInstance) tags = ["VERB"];
  // What is left of a phrase that was taken apart keeps the phrase's tag.
  if (!isInstance && penn === "VB" && vocabulary.functionTags(text)?.[0] === "ADP") tags = [];
  if (/[_-]/.test(lemma)) return [{ text, tags, trust, entry: `${lemma} ${tags[0]}` }];
  return [{ text, tags, trust, lemma: isInstance ? lemma : undefined }];
}

export async function readSemcor(folder: string, vocabulary: Vocabulary): Promise<LabelledDocument[]> {
  const documents: LabelledDocument[] = [];
  let sentences: SemcorToken[][] = [];
  let token: SemcorToken | undefined;
  let id = "";
  const parser = sax.parser(true);
  parser.onopentag = ({ name, attributes }) => {
    const { lemma = "", penn = "", pn, id: given = "" } = attributes as Partial<Record<string, string>>;
    if (name === "text") [id, sentences] = [given, []];
    else if (name === "sentence") sentences.push([]);
    else if (name !== "corpus") {
      token = { text: "", lemma, penn, isInstance: name === "instance", isName: pn !== undefined };
      sentences[sentences.length - 1].push(token);
    }
  };
  parser.ontext = (text) => token && (token.text += text);
  parser.onclosetag = (name) => {
    token = undefined;
    if (name !== "text") return;
    const nouns = sentences.flat().filter(({ isInstance, penn }) => isInstance && penn === "NN");
    const marks = nouns.length > sentences.length / 2 ? "all" : "verbs";
    const label = (tokens: SemcorToken[]): LabelledWord[] =>
      refine(
        tokens.flatMap((each) => wordsOf(each, vocabulary)),
        vocabulary,
      );
    documents.push({
      id,
      sentences: sentences
        .filter(({ length }) => length <= LONGEST)
        .map((tokens) => ({ words: label(tokens), marks })),
    });
  };
  parser.write(gunzipSync(await readFile(join(folder, "semcor.data.xml.gz"))).toString()).close();
  return documents;
}

/** A sentence a line, of `word_TAG`. */
export async function readMasc(folder: string, vocabulary: Vocabulary): Promise<LabelledDocument[]> {
  const files = parseTar(gunzipSync(await readFile(join(folder, "masc-tagged.tar.gz"))));
  const wordOf = (token: string): LabelledWord => {
    const cut = token.lastIndexOf("_");
    return { text: token.slice(0, cut), tags: tagsOfPenn(token.slice(cut + 1)), trust: Trust.mascTagger };
  };
  return files
    .filter(({ name }) => /(?:spoken|written)\/.*\.txt$/.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, text }) => ({
      id: name,
      sentences: text
        .split("\n")
        .map((line) =>
          line
            .split(" ")
            .filter((token) => token.lastIndexOf("_") > 0)
            .map(wordOf),
        )
        .filter((words) => words.length > 0 && words.length <= LONGEST)
        .map((words): LabelledSentence => ({ words: refine(words, vocabulary), marks: "none" })),
    }));
}

/** The project's own modern text. Of a word's sense key, only the lemma and the class are taken. */
export async function readModernText(name: string, vocabulary: Vocabulary): Promise<LabelledDocument[]> {
  const { lexicon } = vocabulary;
  return (await readMarkedText(`models/text/${name}.txt`)).map(({ id, input, questions }) => {
    const wordOf = ({ start, end }: Piece): LabelledWord => {
      const text = input.slice(start, end);
      const question = questions.find((asked) => asked.start === start);
      const sense = lexicon.senseOfKey(question?.keys[0] ?? "");
      if (!question || sense < 0) return { text, tags: [], trust: 1 };
      const [lemma, tag] = [lexicon.lemma(sense), TAG_OF_POS[lexicon.pos(lexicon.synset(sense))]];
      if (question.end > end || lemma.includes("_"))
        return { text, tags: tag === "VERB" ? [tag] : [], trust: Trust.rule, entry: `${lemma} ${tag}` };
      return {
        text,
        tags: tag === "NOUN" && lexicon.isCapitalised(sense) ? ["NOUN", "PROPN"] : [tag],
        lemma,
        trust: Trust.person,
      };
    };
    const sentences = [...splitSentences(input, vocabulary)];
    return {
      id,
      sentences: sentences.map((pieces): LabelledSentence => ({ words: pieces.map(wordOf), marks: "none" })),
    };
  });
}

const CLASS_MARK = /\/([NPVJR])(?=n't|\b)/g;
const TAG_OF_MARK: Record<string, Tag> = { N: "NOUN", P: "PROPN", V: "VERB", J: "ADJ", R: "ADV" };
const FUNCTION_TAGS = TAGS.slice(CLASS_COUNT);
/** The marks follow Universal Dependencies, where these are nouns. WordNet's senses of them are mostly adverbs'. */
const DAYS = /^(?:today|tonight|tomorrow|yesterday)$/;

/** A sentence on each line, in which every content word is followed by its class: `Great/J food/N`. */
export async function readClassText(vocabulary: Vocabulary): Promise<LabelledDocument[]> {
  const lines = (await readFile("models/text/classes.txt", "utf8")).trimEnd().split("\n");
  return lines.map((line, at) => {
    const tagsByEnd = new Map<number, Tag>();
    const text = line.replace(CLASS_MARK, ({ length }: string, mark: string, offset: number) => {
      tagsByEnd.set(offset - length * tagsByEnd.size, TAG_OF_MARK[mark]);
      return "";
    });
    const wordOf = ({ start, end, entry }: Piece): LabelledWord => {
      const tag = tagsByEnd.get(end);
      const standsAlone = /^\s?$/.test(text.charAt(start - 1)) && !/[\w'’-]/.test(text.charAt(end));
      const tags = tag ? [tag] : standsAlone && entry.functionTags ? FUNCTION_TAGS : [];
      return { text: text.slice(start, end), tags: DAYS.test(entry.form) ? [] : tags, trust: Trust.rule };
    };
    const sentences = [...splitSentences(text, vocabulary)];
    return {
      id: String(at + 1),
      sentences: sentences.map((pieces): LabelledSentence => ({ words: pieces.map(wordOf), marks: "none" })),
    };
  });
}

/** WordNet's examples. The word that each illustrates is labelled. */
export function readExamples(vocabulary: Vocabulary): LabelledSentence[] {
  const { lexicon } = vocabulary;
  const sentences: LabelledSentence[] = [];
  for (let synset = 0; synset < lexicon.synsetCount; synset++) {
    const pos = lexicon.pos(synset);
    const lemmas = lexicon.synsetLemmas(synset);
    for (const example of lexicon.examples(synset)) {
      const pieces = [...splitSentences(example, vocabulary)].flat();
      const words = pieces.map(({ written, entry }, at): LabelledWord => {
        const bases = [
          entry.form,
          ...entry.lexemes.flatMap((lexeme) => (lexeme.pos === pos ? lexeme.lemma : [])),
        ];
        const later = pieces.slice(at + 1).map((piece) => piece.entry.form);
        const spells = (each: string): boolean => {
          const [head, ...rest] = each.split("_");
          return (
            rest.length > 0 &&
            bases.includes(head) &&
            later.some((form) => form.startsWith(rest[rest.length - 1].replace("oneself", "")))
          );
        };
        const phrase = lemmas.find(spells);
        if (phrase)
          return {
            text: written,
            tags: pos === "verb" ? ["VERB"] : [],
            trust: Trust.rule,
            entry: `${phrase} ${TAG_OF_POS[pos]}`,
          };
        const lemma = bases.find((base) => lemmas.includes(base));
        const tags: Tag[] = lemma === undefined ? [] : pos === "noun" ? ["NOUN", "PROPN"] : [TAG_OF_POS[pos]];
        return { text: written, tags, lemma, trust: Trust.rule };
      });
      if (words.filter(({ tags, entry }) => tags.length > 0 || entry).length !== 1) continue;
      // "Match colors" is an order, and would pass for a query as WordNet writes it.
      const stop: LabelledWord = { text: ".", tags: [], trust: 1 };
      const isOrder = pos === "verb" && words[0].tags.length > 0;
      sentences.push({
        words: isOrder ? [capitalised(words[0]), ...words.slice(1), stop] : words,
        marks: "none",
      });
    }
  }
  return sentences;
}
