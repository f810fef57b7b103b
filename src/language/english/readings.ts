// From the probabilities of single words and of entries, to the best analysis and each word's plausible readings.

import { type Pos, TAG_OF_POS } from "../../inventory/pos.js";
import { type Occurrence, Reading, ReadToken } from "../language.js";
import { isPossessive, type Tag } from "./function-words.js";
import { headOf, type TaggedSentence } from "./phrase-features.js";
import type { Match } from "./phrases.js";
import { type Choice, CODE_MARK, Need } from "./profile.js";
import { Shape } from "./sentence.js";
import type { Piece } from "./split.js";
import type { Entry, Lexeme, Vocabulary } from "./vocabulary.js";

/** A match, with the probability that it is meant. */
export interface JudgedMatch extends Match {
  probability: number;
}

/** A reading less likely than this is not offered. */
const PLAUSIBLE = 0.04;
/** A class that WordNet lacks for the word needs this much, since the word then has no senses. */
const SURE = 0.8;
const NONE: readonly never[] = [];

const TITLES = /^noun\.(?:group|person|location|communication|event)$/;

const byProbability = (a: Reading, b: Reading): number => b.probability - a.probability;

export function readingOf(
  { start, end }: Pick<Reading, "start" | "end">,
  { lemma, pos, senses, names, usual }: Lexeme,
  proper: boolean,
  probability: number,
): Reading {
  return new Reading(
    start,
    end,
    lemma,
    pos,
    proper,
    probability,
    proper ? names : senses,
    proper ? undefined : usual,
  );
}

/** Stands for a lemma that the lexicon lacks. */
export function unlisted(lemma: string, pos: Pos): Lexeme {
  return { lemma, pos, senses: NONE, names: NONE, isName: false, usual: undefined };
}

/** What a choice that WordNet lacks is reported under. A gerund that WordNet lacks as a noun is its verb, and "DNA" is no name. */
function reportedAs(choice: Choice, choices: readonly Choice[]): Choice {
  if (choice.tag === "PROPN")
    return choices.find(({ tag, lexeme }) => tag === "NOUN" && lexeme?.isName) ?? choice;
  if (choice.tag !== "NOUN" || !choice.lemma.endsWith("ing")) return choice;
  return choices.find(({ tag, lexeme }) => tag === "VERB" && lexeme) ?? choice;
}

/** In "the Planning Commission" the last word has its everyday sense, if it is seldom a name and is a kind of body or office. */
function titleAt(
  { sentence, best }: TaggedSentence,
  at: number,
  { lexicon }: Vocabulary,
): Choice | undefined {
  let before = at - 1;
  while (before > 0 && (best[before].tag === "PROPN" || best[before].tag === "ADJ")) before--;
  if (best[before]?.tag !== "DET" || best[at + 1]?.tag === "PROPN") return undefined;
  const isTitle = (sense: number): boolean => TITLES.test(lexicon.lexicographerFile(lexicon.synset(sense)));
  return sentence.profiles[at].choices.find(
    ({ tag, lexeme }) => tag === "NOUN" && lexeme?.senses.some(isTitle),
  );
}

/** Puts the reading to take first, and the others by probability. */
function inOrder(readings: Reading[], share: number): Reading[] {
  const first = readings.sort(byProbability)[0];
  const isDoubtful = first.candidates.length === 0 && !first.proper && first.probability < SURE * share;
  const known = isDoubtful ? readings.findIndex(({ candidates }) => candidates.length > 0) : -1;
  if (known > 0) readings.unshift(readings.splice(known, 1)[0]);
  return readings;
}

function addReading(readings: Reading[], reading: Reading): void {
  const { lemma, pos, proper } = reading;
  const same = readings.find(
    (other) => other.lemma === lemma && other.pos === pos && other.proper === proper,
  );
  if (same) same.probability += reading.probability;
  else readings.push(reading);
}

/** The reading that a slot of the lattice stands for, if it is a content word's. */
function slotReading(
  tagged: TaggedSentence,
  at: number,
  slot: number,
  share: number,
  vocabulary: Vocabulary,
): Reading | undefined {
  const { sentence, lattice } = tagged;
  const piece = sentence.pieces[at];
  const choice = lattice.choices[slot];
  const title = choice.needs === Need.capital ? titleAt(tagged, at, vocabulary) : undefined;
  const { tag, lemma, lexeme, pos } =
    title ?? (choice.lexeme ? choice : reportedAs(choice, sentence.profiles[at].choices));
  // A verb that WordNet has only in an entry is offered as that entry.
  if (!pos || (choice.needs === Need.verbEntry && slot !== lattice.bestSlot(at))) return undefined;
  const found = lexeme?.pos === pos ? lexeme : otherLexeme(piece.entry, lemma, lexeme, pos, vocabulary);
  return readingOf(piece, found, tag === "PROPN", share * Math.min(lattice.marginals[slot], 1));
}

function otherLexeme(
  entry: Entry,
  lemma: string,
  own: Lexeme | undefined,
  pos: Pos,
  vocabulary: Vocabulary,
): Lexeme {
  const found =
    !own && (entry.functionTags || lemma !== entry.form) ? vocabulary.lexeme(lemma, pos) : undefined;
  return found ?? unlisted(lemma, pos);
}

/** A single word's readings, of which the first is the one to take. `share` is the chance that it is in no entry. */
function wordReadings(tagged: TaggedSentence, at: number, share: number, vocabulary: Vocabulary): Reading[] {
  const { slotStarts, marginals } = tagged.lattice;
  let readings: Reading[] | undefined;
  for (let slot = slotStarts[at]; slot < slotStarts[at + 1]; slot++) {
    const reading =
      marginals[slot] < PLAUSIBLE ? undefined : slotReading(tagged, at, slot, share, vocabulary);
    if (!reading) continue;
    if (readings) addReading(readings, reading);
    else readings = Array.of(reading);
  }
  return !readings ? [] : readings.length === 1 ? readings : inOrder(readings, share);
}

/** A parted entry has the span of its verb. */
function entryReading(
  { lexeme, first, last, resumes }: JudgedMatch,
  probability: number,
  { sentence }: TaggedSentence,
): Reading {
  const { senses, names } = lexeme;
  const { start } = sentence.pieces[first];
  const { end } = sentence.pieces[resumes > first + 1 ? first : last];
  const proper =
    names.length === senses.length || (names.length > 0 && sentence.shapes[last] !== Shape.lower);
  return readingOf({ start, end }, lexeme, proper, probability);
}

function covers({ first, last, resumes }: Match, at: number): boolean {
  return at === first || (at >= resumes && at <= last);
}

const sizeOf = ({ last, resumes }: Match): number => last - resumes;
/** What the caller knows comes first, then the longer entry, then the likelier. */
const byClaim = (a: JudgedMatch, b: JudgedMatch): number =>
  Math.floor(b.probability) - Math.floor(a.probability) ||
  sizeOf(b) - sizeOf(a) ||
  b.probability - a.probability;
const isRival = (a: Match, b: Match): boolean => a.first === b.first && a.last === b.last;

/** By word, the entry that it is taken into. None overlap. */
function chooseEntries(matches: readonly JudgedMatch[], length: number): (JudgedMatch | undefined)[] {
  const owners = new Array<JudgedMatch | undefined>(length).fill(undefined);
  // "At home" may be an adjective or an adverb, and likelier than not an entry though neither is.
  const isLikely = (match: Match): boolean =>
    matches.reduce((sum, other) => (isRival(match, other) ? sum + other.probability : sum), 0) > 0.5;
  for (const match of matches.filter(isLikely).sort(byClaim)) {
    const places = [match.first];
    for (let at = match.resumes; at <= match.last; at++) places.push(at);
    if (places.every((at) => !owners[at])) for (const at of places) owners[at] = match;
  }
  return owners;
}

/** Entries that share a word, and of which neither holds the other, cannot both be meant: "duck hunting season". */
function shareOverlaps(matches: readonly JudgedMatch[], owners: readonly (JudgedMatch | undefined)[]): void {
  for (const match of matches) {
    const [atFirst, atLast] = [owners[match.first], owners[match.last]];
    const winner = atFirst === atLast ? undefined : (atFirst ?? atLast);
    const total = (winner?.probability ?? 0) + match.probability;
    if (!winner || total <= 1) continue;
    // What the caller knows stays certain.
    if (winner.probability < 1) winner.probability /= total;
    match.probability = 1 - winner.probability;
  }
}

/** The entries that were not taken, and what they leave of 1. */
function passedOver(
  matches: readonly JudgedMatch[],
  at: number,
  taken: JudgedMatch | undefined,
  tagged: TaggedSentence,
): [Reading[], number] {
  const readings: Reading[] = [];
  let left = 1 - (taken?.probability ?? 0);
  for (const match of matches) {
    if (match === taken || !covers(match, at)) continue;
    const probability = Math.min(
      left,
      taken && !isRival(match, taken) ? left * match.probability : match.probability,
    );
    left -= probability;
    if (probability >= PLAUSIBLE) readings.push(entryReading(match, probability, tagged));
  }
  return [readings, left];
}

function tagOf({ pos, proper }: Reading): Tag {
  return proper ? "PROPN" : TAG_OF_POS[pos];
}

/** The readings of an entry that was taken: itself, its rivals, and its head as a word of its own. */
function entryReadings(
  owner: JudgedMatch,
  matches: readonly JudgedMatch[],
  tagged: TaggedSentence,
  vocabulary: Vocabulary,
): Reading[] {
  const head = headOf(owner, tagged);
  const [readings, left] = passedOver(matches, head, owner, tagged);
  for (const literal of wordReadings(tagged, head, left, vocabulary))
    if (literal.probability >= PLAUSIBLE && literal.candidates.length > 0) readings.push(literal);
  readings.sort(byProbability).unshift(entryReading(owner, owner.probability, tagged));
  return readings;
}

/** The readings of a word that some entry which was not taken would have held. */
function contestedReadings(
  at: number,
  matches: readonly JudgedMatch[],
  tagged: TaggedSentence,
  vocabulary: Vocabulary,
): Reading[] {
  const [readings, left] = passedOver(matches, at, undefined, tagged);
  const own = wordReadings(tagged, at, left, vocabulary);
  if (readings.length === 0) return own;
  readings.unshift(...own.slice(1));
  readings.sort(byProbability).unshift(own[0]);
  return readings;
}

function isContested(matches: readonly Match[], at: number): boolean {
  for (let each = 0; each < matches.length; each++) if (covers(matches[each], at)) return true;
  return false;
}

/** A function word or a mark. */
function tokenOf(text: string, piece: Piece, lemma: string, tag: Tag, sentence: number): Occurrence {
  const ownTag = tag === "DET" && isPossessive(lemma) ? "PRON" : tag;
  return new ReadToken(text.slice(piece.start, piece.end), piece, lemma, ownTag, sentence);
}

function wordOf(text: string, readings: readonly Reading[], tag: Tag, sentence: number): Occurrence {
  const { start, end, lemma } = readings[0];
  // A result keeps its words, so it is smaller where they share the lemma's string.
  const written =
    end - start === lemma.length && text.startsWith(lemma, start) ? lemma : text.slice(start, end);
  return new ReadToken(written, readings[0], lemma, tag, sentence, readings);
}

/** A sentence's tokens. `text` is its document. */
export function tokensOf(
  text: string,
  tagged: TaggedSentence,
  judged: readonly JudgedMatch[],
  sentence: number,
  vocabulary: Vocabulary,
): Occurrence[] {
  const { pieces } = tagged.sentence;
  const matches: JudgedMatch[] = [];
  for (let at = 0; at < judged.length; at++)
    if (judged[at].probability >= PLAUSIBLE) matches.push(judged[at]);
  const owners = matches.length > 0 ? chooseEntries(matches, pieces.length) : undefined;
  if (owners && matches.length > 1) shareOverlaps(matches, owners);
  const tokens: Occurrence[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const { tag, lemma, pos } = tagged.best[at];
    const owner = owners?.[at];
    if (owner?.first === at) {
      const readings = entryReadings(owner, matches, tagged, vocabulary);
      tokens.push(wordOf(text, readings, tagOf(readings[0]), sentence));
      if (owner.resumes === at + 1) at = owner.last;
    } else if (owner || lemma === CODE_MARK || !pos) {
      // The far part of a parted entry is no word of its own.
      const ownTag = owner ? (owner.resumes === at ? "ADP" : "X") : lemma === CODE_MARK ? "SYM" : tag;
      tokens.push(tokenOf(text, pieces[at], lemma, ownTag, sentence));
    } else {
      const readings = isContested(matches, at)
        ? contestedReadings(at, matches, tagged, vocabulary)
        : wordReadings(tagged, at, 1, vocabulary);
      tokens.push(wordOf(text, readings, pieces[at].entry.functionTags ? tag : tagOf(readings[0]), sentence));
    }
  }
  return tokens;
}
