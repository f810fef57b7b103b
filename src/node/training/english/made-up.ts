// Training text that is put together from single words and from WordNet, for what the corpora hardly show.

import { isPlace } from "../../../language/english/traits.js";
import type { Vocabulary } from "../../../language/english/vocabulary.js";
import type { Random } from "../../../numeric/random.js";
import { has, isCapitalised, type LabelledSentence, type LabelledWord, Trust } from "./labels.js";
import { capitalised, recased, withS } from "./registers.js";

const QUERIES = 14_000;
const HEADLINES = 9_000;
const JOURNEYS = 1_200;
const COMPOUND_SHARE = 0.25;
const DEFINITION_SHARE = 0.5;

const THINGS = /^noun\.(?:animal|artifact|food|plant)$/;
const MOVES =
  "go went come came run ran walk walked drive drove ride rode fly flew climb climbed jump jumped fall fell move moved " +
  "swim swam roll rolled slide slid sail sailed step stepped crawl crawled march marched rush rushed look looked";
const PATHS = "up down over across through along around round by past into in on to off out";

/** Words to draw from. Each is listed by the root of its frequency, so that rare ones are seen too. */
interface Stock {
  singulars: LabelledWord[];
  plurals: LabelledWord[];
  adjectives: LabelledWord[];
  /** In their base form, from places where they had an object. */
  verbs: LabelledWord[];
}

interface Maker {
  stock: Stock;
  vocabulary: Vocabulary;
  random: Random;
}

const word = (text: string, ...tags: LabelledWord["tags"]): LabelledWord => ({
  text,
  tags,
  trust: Trust.rule,
});
const drawn = <Item>(items: readonly Item[], random: Random): Item => items[random.below(items.length)];

function stockOf(prose: readonly LabelledSentence[]): Stock {
  const stock: Stock = { singulars: [], plurals: [], adjectives: [], verbs: [] };
  const counts = new Map<string, number>();
  for (const { words } of prose) {
    words.forEach((each, at) => {
      const { text, lemma, tags } = each;
      if (lemma === undefined || isCapitalised(each) || /^(?:be|have|do)$/.test(lemma)) return;
      const seen = (counts.get(`${text} ${tags[0]}`) ?? 0) + 1;
      counts.set(`${text} ${tags[0]}`, seen);
      if (!Number.isInteger(Math.sqrt(seen))) return;
      const kept = { ...each, trust: Trust.rule };
      if (has(each, "NOUN")) (text === lemma ? stock.singulars : stock.plurals).push(kept);
      else if (has(each, "ADJ") && has(words[at + 1], "NOUN")) stock.adjectives.push(kept);
      else if (has(each, "VERB") && has(words[at + 1], "DET", "NOUN", "ADJ"))
        stock.verbs.push({ ...kept, text: lemma });
    });
  }
  return stock;
}

function nounPhrase(modifiers: number, isPlural: boolean, { stock, random }: Maker): LabelledWord[] {
  const modifier = (_: unknown, at: number): LabelledWord => {
    const draw = random.fraction();
    return drawn(
      draw < 0.05 ? stock.plurals : at === 0 && draw > 0.8 ? stock.adjectives : stock.singulars,
      random,
    );
  };
  return [
    ...Array.from({ length: modifiers }, modifier),
    drawn(isPlural ? stock.plurals : stock.singulars, random),
  ];
}

function query(maker: Maker): LabelledSentence {
  const { random } = maker;
  const words = nounPhrase(1 + Math.floor(random.fraction() * 2.2), random.fraction() < 0.35, maker);
  if (random.fraction() < 0.15)
    words.push(
      word(drawn(["for", "in", "with", "near", "vs"], random), "ADP"),
      ...nounPhrase(random.below(2), false, maker),
    );
  return { words: random.fraction() < 0.15 ? words.with(0, capitalised(words[0])) : words, marks: "none" };
}

function headline(maker: Maker): LabelledSentence {
  const { stock, vocabulary, random } = maker;
  const isPlural = random.fraction() < 0.45;
  const verb = drawn(stock.verbs, random);
  const words = [
    ...nounPhrase(Number(random.fraction() < 0.3), isPlural, maker),
    isPlural ? verb : { ...verb, text: withS(verb.text) },
    ...nounPhrase(random.below(2), random.fraction() < 0.4, maker),
  ];
  if (random.fraction() < 0.3)
    words.push(
      word(drawn(["for", "in", "on", "over", "after"], random), "ADP"),
      ...nounPhrase(random.below(2), false, maker),
    );
  return { words: [...recased(words.with(0, capitalised(words[0])), vocabulary, random)], marks: "none" };
}

/** "Ran up the hill" is not run_up, but SemCor has too few such phrases to show what they share. */
function journeys({ stock, vocabulary, random }: Maker): LabelledSentence[] {
  const places = stock.singulars.filter(({ text }) => {
    const lexeme = vocabulary.lexeme(text, "noun");
    return lexeme && isPlace(lexeme, vocabulary.lexicon);
  });
  const entries = MOVES.split(" ").flatMap((verb) =>
    PATHS.split(" ").flatMap((path) =>
      vocabulary.lemmasOf(`${verb}_${path}`, "verb").length > 0 ? [[verb, path]] : [],
    ),
  );
  return Array.from({ length: JOURNEYS }, () => {
    const [verb, path] = drawn(entries, random);
    const subject = word(drawn(["I", "We", "They"], random));
    return {
      words: [subject, word(verb, "VERB"), word(path, "ADP"), word("the"), drawn(places, random), word(".")],
      marks: "verbs",
    };
  });
}

/** WordNet's compound nouns as queries, and its verbs that have a slot as sentences. */
function entries({ vocabulary, random }: Maker): LabelledSentence[] {
  return vocabulary.lexicon.lemmas.withPrefix("").flatMap((lemma): LabelledSentence[] => {
    if (/_(?:one|someone)(?:'s|self)/.test(lemma) && vocabulary.lexeme(lemma, "verb")) {
      const [verb, ...rest] = lemma
        .replace("oneself", "themselves")
        .replace(/(?:some)?one's/, "their")
        .split("_");
      return [
        {
          words: [
            word("They"),
            { ...word(verb, "VERB"), entry: `${lemma} VERB` },
            ...rest.map((text) => word(text)),
            word("."),
          ],
          marks: "none",
        },
      ];
    }
    const noun =
      /^[a-z]+_[a-z]+$/.test(lemma) && random.fraction() < COMPOUND_SHARE
        ? vocabulary.lexeme(lemma, "noun")
        : undefined;
    if (!noun || noun.names.length > 0) return [];
    const [modifier, head] = lemma.split("_");
    const words = [{ ...word(modifier, "NOUN", "ADJ"), entry: `${lemma} NOUN` }, word(head, "NOUN")];
    // In prose, "hot dog" is mostly the thing, but "hot water" is seldom the idiom.
    const isThing = noun.senses.some((sense) =>
      THINGS.test(vocabulary.lexicon.lexicographerFile(vocabulary.lexicon.synset(sense))),
    );
    return [{ words: isThing && random.fraction() < 0.4 ? [word("a"), ...words] : words, marks: "none" }];
  });
}

/** A verb's definition reads as an order or, with an -s, as a line of a reference manual. */
function instructions({ vocabulary, random }: Maker): LabelledSentence[] {
  const { lexicon } = vocabulary;
  const sentences: LabelledSentence[] = [];
  for (let synset = 0; synset < lexicon.synsetCount; synset++) {
    if (lexicon.pos(synset) !== "verb" || random.fraction() >= DEFINITION_SHARE) continue;
    const [lemma, ...rest] = lexicon
      .definition(synset)
      .split(/ ?[;,(]/, 1)[0]
      .split(" ");
    if (
      rest.length < 2 ||
      vocabulary.functionTags(lemma) ||
      !vocabulary.lexeme(lemma, "verb") ||
      !rest.every(Boolean)
    )
      continue;
    const verb = word(random.fraction() < 0.15 ? withS(lemma) : lemma, "VERB");
    sentences.push({
      words: [capitalised(verb), ...rest.map((text) => word(text)), word(".")],
      marks: "none",
    });
  }
  return sentences;
}

export function madeUpSentences(
  prose: readonly LabelledSentence[],
  vocabulary: Vocabulary,
  random: Random,
): LabelledSentence[] {
  const maker = { stock: stockOf(prose), vocabulary, random };
  // A word with a lemma would count as an example against any entry that it happens to spell.
  const unlemmatised = ({ words, marks }: LabelledSentence): LabelledSentence => ({
    words: words.map((each) => ({ ...each, lemma: undefined })),
    marks,
  });
  return [
    ...Array.from({ length: QUERIES }, () => unlemmatised(query(maker))),
    ...Array.from({ length: HEADLINES }, () => unlemmatised(headline(maker))),
    ...journeys(maker),
    ...entries(maker),
    ...instructions(maker),
  ];
}
