// What the class tagger knows of a form before it sees the sentence.

import type { Lexicon } from "../../inventory/lexicon.js";
import { PARTS_OF_SPEECH, type Pos, TAG_OF_POS } from "../../inventory/pos.js";
import { roleOf, SHORT_FORMS, type Tag, TAGS } from "./function-words.js";
import { bandOf, CLASS_COUNT, hashOf, mix, type FormShares, scoreOf } from "./model.js";
import { posOfWord } from "./spelling.js";
import type { Entry, Lexeme } from "./vocabulary.js";

/** One tag and lemma that a form may have. `id`, `state` and `role` are hashes. */
export interface Choice {
  tag: Tag;
  lemma: string;
  /** Missing for a function word, and where WordNet lacks the word in this class. */
  lexeme: Lexeme | undefined;
  /** Set on a content word. */
  pos: Pos | undefined;
  /** The tag's index in `TAGS`, and a small number for the tag with its inflection. */
  code: number;
  column: number;
  /** What it tells of its clause's verb: a `Clause`, or -1 for nothing. */
  clause: number;
  /** A `Need` that the sentence must meet, or 0. */
  needs: number;
  /** The form with this tag and lemma. */
  id: number;
  /** The tag with its inflection, or with the function word itself. */
  state: number;
  /** The same, with what a verb governs, or with the function word's class. */
  role: number;
  /** Features that need no context. Once the weights are known, their sum `prior` takes their place. */
  priors: readonly number[];
  prior: number;
}

/** From `word` on, all are hashes. */
export interface Profile {
  choices: Choice[];
  /** The choice that is likeliest out of context. */
  likeliest: Choice;
  word: number;
  /** A function word itself; otherwise the classes and inflections that the form may have. */
  kind: number;
  /** How often the form is a name, and what WordNet has under it. */
  naming: number;
}

/** Some choices are open to a word only where it has a capital, or begins what spells a verb's entry. */
export const Need = { capital: 1, verbEntry: 2 };

/** How far a clause has come. */
export const Clause = { open: 0, hasAuxiliary: 1, hasVerb: 2, hasBaseVerb: 3 };

/** Verb frames with an object straight after the verb, and with an adjective or a clause. */
export const OBJECT_FRAMES = new Set([5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31]);
const ADJECTIVE_FRAMES = new Set([6, 7]);
const CLAUSE_FRAMES = new Set([26, 29, 34]);

/** Stands for inline code in prose that was taken from markup. It is placed as a noun would be, but is no word. */
export const CODE_MARK = "□";

const CLAUSE_OPENERS = new Set("who which what ; :".split(" "));
const UNMARKED_PLURALS = new Set("people police cattle clergy personnel troops folk".split(" "));
const NO_PRIORS: readonly number[] = [];
const PRIORS = /* @__PURE__ */ new Int32Array(9);
const SURE_NAME = bandOf(0.4);

const isPrimaryVerb = (form: string): boolean => /^(?:am|has|do|'s)$/.test(roleOf(form));

interface Option {
  tag: Tag;
  lexeme: Lexeme | undefined;
}

/** The share of a verb's senses that have one of the frames. */
export function shareWithFrames({ senses }: Lexeme, frames: ReadonlySet<number>, lexicon: Lexicon): number {
  let count = 0;
  for (const sense of senses) count += Number(lexicon.frames(sense).some((frame) => frames.has(frame)));
  return count / senses.length;
}

const complements = new WeakMap<Lexeme, number>();

function complementOf(verb: Lexeme, lexicon: Lexicon): number {
  let complement = complements.get(verb);
  if (complement !== undefined) return complement;
  if (shareWithFrames(verb, ADJECTIVE_FRAMES, lexicon) > 0.1) complement = 1;
  else if (shareWithFrames(verb, CLAUSE_FRAMES, lexicon) > 0.25) complement = 2;
  else complement = 3 + Math.round(2 * shareWithFrames(verb, OBJECT_FRAMES, lexicon));
  complements.set(verb, complement);
  return complement;
}

const Inflection = { none: 0, s: 1, ing: 2, ed: 3, en: 4, ly: 1, er: 4 };
const INFLECTIONS = 5;

function inflectionOf(form: string, { tag, lexeme }: Option): number {
  const isBase = lexeme?.lemma === form;
  if (form.endsWith("ing") && tag !== "PROPN" && !(isBase && tag === "VERB")) return Inflection.ing;
  if (tag === "ADJ" || tag === "ADV") {
    if (form.endsWith("ed")) return Inflection.ed;
    return form.endsWith("ly") ? Inflection.ly : lexeme && !isBase ? Inflection.er : Inflection.none;
  }
  if (isBase) return tag === "NOUN" && UNMARKED_PLURALS.has(form) ? Inflection.s : Inflection.none;
  if (tag !== "VERB") return lexeme || /[^sui]s$/.test(form) ? Inflection.s : Inflection.none;
  if (form.endsWith("s")) return Inflection.s;
  if (lexeme && /[erw]ne?$/.test(form)) return Inflection.en;
  return lexeme || form.endsWith("ed") ? Inflection.ed : Inflection.none;
}

/** The tag of what is not a word: a mark, a number, a letter, an address or a piece of code. */
function tagOfNonWord({ form, lexemes }: Entry): Tag | undefined {
  if (/^[a-z]{2,}$/.test(form)) return undefined;
  if (form === "%" || form === CODE_MARK) return "NOUN";
  if (!/[\p{L}\p{N}]/u.test(form)) return /^[\p{P}`]+$/u.test(form) ? "PUNCT" : "SYM";
  if (!/\p{L}/u.test(form)) return "NUM";
  if (form.length === 1 || /^[-~/.]|@|:\/\/|::/.test(form)) return "X";
  if (lexemes.length > 0) return undefined;
  return /^\d/.test(form) ? "NUM" : /_|\.[a-z]{2}/.test(form) ? "X" : undefined;
}

function nameOption(lexemes: readonly Lexeme[]): Option {
  return { tag: "PROPN", lexeme: lexemes.find(({ names }) => names.length > 0) };
}

function addFunctionOptions(tags: readonly Tag[], lexemes: readonly Lexeme[], options: Option[]): void {
  for (const tag of tags) options.push({ tag, lexeme: lexemes.find(({ pos }) => TAG_OF_POS[pos] === tag) });
  if (tags.includes("NOUN")) options.push(nameOption(lexemes));
}

function addOpenOptions({ form, lexemes }: Entry, options: Option[]): void {
  PARTS_OF_SPEECH.forEach((pos) => {
    const tag = TAG_OF_POS[pos];
    const before = options.length;
    for (let at = 0; at < lexemes.length; at++)
      if (lexemes[at].pos === pos) options.push({ tag, lexeme: lexemes[at] });
    if (options.length > before) return;
    // Nouns are made from other words faster than any dictionary follows: "an install".
    const isNewNoun = pos === "noun" && lexemes.some((each) => each.pos !== "adverb") && !form.endsWith("ed");
    if (lexemes.length === 0 || pos === "verb" || isNewNoun) options.push({ tag, lexeme: undefined });
  });
  options.push(nameOption(lexemes));
}

function optionsOf(entry: Entry): Option[] {
  const options: Option[] = [];
  const only = entry.functionTags ? undefined : tagOfNonWord(entry);
  if (entry.functionTags) addFunctionOptions(entry.functionTags, entry.lexemes, options);
  else if (only) options.push({ tag: only, lexeme: undefined });
  else addOpenOptions(entry, options);
  return options;
}

function clauseOf(form: string, tag: Tag, inflection: number): number {
  if (tag === "SCONJ" || CLAUSE_OPENERS.has(form)) return Clause.open;
  if (tag === "AUX") return Clause.hasAuxiliary;
  if (tag !== "VERB" || inflection === Inflection.ing) return -1;
  return inflection === Inflection.none ? Clause.hasBaseVerb : Clause.hasVerb;
}

function lemmaOf({ form, lexemes }: Entry, { tag, lexeme }: Option): string {
  if (form === "'s") return tag === "PART" ? form : "be";
  const helper = tag === "AUX" ? lexemes.find(({ pos }) => pos === "verb") : undefined;
  return SHORT_FORMS.get(form) ?? (lexeme ?? helper)?.lemma ?? form;
}

/** As a noun, "can" is like any other. */
function actsAsFunctionWord({ form, functionTags }: Entry, tag: Tag): boolean {
  if (!functionTags) return tag === "PUNCT";
  return tag === "VERB" ? isPrimaryVerb(form) : tag !== "NOUN" && tag !== "ADJ" && tag !== "PROPN";
}

function choiceOf(entry: Entry, option: Option, word: number, isSureName: boolean, lexicon: Lexicon): Choice {
  const { form, lexemes, functionTags } = entry;
  const { tag, lexeme } = option;
  const code = TAGS.indexOf(tag);
  const lemma = lemmaOf(entry, option);
  const isFunction = actsAsFunctionWord(entry, tag);
  const inflection = inflectionOf(form, option);
  const column =
    isFunction || code >= CLASS_COUNT ? INFLECTIONS * CLASS_COUNT + code : INFLECTIONS * code + inflection;
  const state = mix(column, isFunction ? word : 1);
  const complement = lexeme?.pos === "verb" ? complementOf(lexeme, lexicon) : 0;
  const isLacking = !lexeme && lexemes.length > 0;
  const needsCapital = tag === "PROPN" && (functionTags || (isLacking && !isSureName));
  return {
    tag,
    lemma,
    lexeme,
    pos: posOfWord(lemma, tag),
    code,
    column,
    clause: clauseOf(form, tag, inflection),
    needs: needsCapital ? Need.capital : tag === "VERB" && isLacking && !functionTags ? Need.verbEntry : 0,
    id: mix(word + 1, column),
    state,
    role: isFunction ? mix(hashOf(roleOf(form)), code) : mix(state, complement + 1),
    priors: NO_PRIORS,
    prior: 0,
  };
}

/** The band of a tag's share of the uses of the form in that row, or -1. */
function shareOf({ forms, shares }: FormShares, row: number, code: number): number {
  return row < 0 || code >= CLASS_COUNT ? -1 : shares[code * forms.size + row];
}

/** Gives each choice the features that need no context. */
function setPriors(
  { form, lexemes }: Entry,
  { choices, kind }: Profile,
  model: FormShares,
  row: number,
): void {
  const senseCount = lexemes.reduce((sum, { senses }) => sum + senses.length, 0);
  choices.forEach((choice) => {
    const { lexeme, lemma, code, state, id } = choice;
    const known = mix(state, lexeme ? 1 + Number(lexeme.isName) : 0);
    const senseShare = lexeme ? bandOf(lexeme.senses.length / senseCount) : -1;
    const hasRival = choices.some((other) => other !== choice && other.code === code);
    const share = shareOf(model, row, code);
    const lemmaHash = hashOf(lemma);
    PRIORS[0] = mix(id, lemmaHash);
    PRIORS[1] = mix(lemmaHash, code + 64);
    PRIORS[2] = mix(known + 3, kind);
    PRIORS[3] = mix(known + 4, share);
    PRIORS[4] = mix(code + 100, share);
    PRIORS[5] = mix(known + 6, 4 * senseShare + 2 * Number(hasRival) + Number(row < 0));
    for (let ending = 2; ending <= 4; ending++) PRIORS[4 + ending] = mix(hashOf(form, -ending), code + 96);
    if (model.tagWeights) choice.prior = scoreOf(model.tagWeights, PRIORS, PRIORS.length);
    else choice.priors = Array.from(PRIORS);
  });
}

function namingOf({ lexemes }: Entry, nameShare: number): number {
  const hasNames = lexemes.some(({ names }) => names.length > 0);
  const hasCommonNoun = lexemes.some(({ pos, isName }) => pos === "noun" && !isName);
  return mix(nameShare, Number(hasNames) + 2 * Number(hasCommonNoun) + 4 * Number(lexemes.length === 0));
}

export function profileOf(entry: Entry, model: FormShares, lexicon: Lexicon): Profile {
  const { form, lexemes, functionTags } = entry;
  const row = model.forms.indexOf(form);
  const nameShare = shareOf(model, row, CLASS_COUNT - 1);
  const word = hashOf(form);
  const options = optionsOf(entry);
  const choices = new Array<Choice>(options.length);
  let kind = 0;
  let likeliest = 0;
  for (let at = 0; at < options.length; at++) {
    const { lexeme, state, needs, code } = (choices[at] = choiceOf(
      entry,
      options[at],
      word,
      nameShare >= SURE_NAME,
      lexicon,
    ));
    if (lexeme || functionTags || lexemes.length === 0) kind = mix(kind, state);
    const isLikelier = shareOf(model, row, code) > shareOf(model, row, choices[likeliest].code);
    if (!functionTags && needs !== Need.verbEntry && isLikelier) likeliest = at;
  }
  const profile = { choices, likeliest: choices[likeliest], word, kind, naming: namingOf(entry, nameShare) };
  if (choices.length > 1) setPriors(entry, profile, model, row);
  return profile;
}
