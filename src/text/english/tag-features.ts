import type { Pos } from "../../lexicon/pos.js";
import { ln } from "../../numeric/elementary.js";
import { type Tag, TAGS } from "./function-words.js";
import type { Piece } from "./split.js";
import type { Entry, Reading } from "./vocabulary.js";

/** What the part-of-speech model sees of a form. All but `tags` are hashes. */
export interface Profile {
  /** The indices in `TAGS` that it may take. */
  tags: number[];
  /** For each of them, how common WordNet's counts say that it is for this form. */
  shares: number[];
  /** The logarithms of those shares. */
  priors: number[];
  word: number;
  /** A function word itself; otherwise the classes and inflections that the form may have. */
  kind: number;
  /** A function word itself; otherwise the form's ending and its commonest class. */
  guess: number;
  /** For each tag, the word or the inflection that stands for it in a sequence. */
  states: number[];
  suffixes: [number, number];
}

export const TAG_OF_POS: Record<Pos, Tag> = { noun: "NOUN", verb: "VERB", adjective: "ADJ", adverb: "ADV" };
const OPEN_TAGS: readonly Tag[] = Object.values(TAG_OF_POS);
/** Upper ends of the bands into which a class's share of a form's uses is put. */
const SHARE_BANDS = [0.01, 0.04, 0.12, 0.3, 0.5, 0.7, 0.88, 0.96, 0.99];

/** WordNet does not count uses as a function word. This many are assumed. */
const FUNCTION_USES = 10;

/** Verb frames with an object straight after the verb. */
export const OBJECT_FRAMES = new Set([5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31]);

export function mix(state: number, value: number): number {
  const mixed = Math.imul(state ^ value, 0x2c1b3c6d) + 0x297a2d39;
  return mixed ^ (mixed >>> 15);
}

function hashOf(text: string): number {
  let state = 1;
  for (let i = 0; i < Math.min(text.length, 40); i++) state = mix(state, text.charCodeAt(i));
  return state;
}

function inflection(form: string, reading: Reading | undefined): string {
  if (reading?.lemma === form) return "base";
  if (form.endsWith("ing")) return "ing";
  if (form.endsWith("s")) return "s";
  return reading || form.endsWith("ed") ? "other" : "base";
}

/** How often the form is used in a reading: its lemma's count, times the share of that inflection. */
function uses(form: string, reading: Reading | undefined): number {
  if (!reading) return 0;
  const count = reading.count + (reading.isName ? 0.1 : 0.3 * reading.senses.length);
  const ending = inflection(form, reading);
  if (reading.pos === "verb") return count * (ending === "s" || ending === "ing" ? 0.12 : 0.38);
  return count * (ending === "base" ? 0.8 : 0.2);
}

function possibleTags({ form, readings, functionTags }: Entry): readonly Tag[] {
  if (functionTags) return functionTags;
  if (form === "%") return ["NOUN"];
  if (!/[\p{L}\p{N}]/u.test(form)) return [/^[\p{P}`]+$/u.test(form) ? "PUNCT" : "SYM"];
  if (!/\p{L}/u.test(form)) return ["NUM"];
  if (form.length === 1 || /@|:\/\/|^www\./.test(form)) return ["X"];
  if (readings.length > 0) return readings.map(({ pos }) => TAG_OF_POS[pos]);
  return /^\d/.test(form) ? ["NUM"] : OPEN_TAGS;
}

export function profileOf(entry: Entry): Profile {
  const { form, readings, functionTags } = entry;
  const tags = possibleTags(entry);
  const read = tags.map((tag) => readings.find(({ pos }) => TAG_OF_POS[pos] === tag));
  const counts = read.map((reading) => uses(form, reading));
  const total = counts.reduce((sum, count) => sum + count, 0);
  const closed = functionTags !== undefined || tags[0] === "PUNCT";
  const states = tags.map((tag, at) => `${tag} ${closed ? form : inflection(form, read[at])}`);
  const band = (count: number): number => SHARE_BANDS.filter((end) => count > end * total).length;
  return {
    tags: tags.map((tag) => TAGS.indexOf(tag)),
    shares: counts.map((count) => (closed || total === 0 ? -1 : band(count) + (total < 4 ? 10 : 0))),
    priors: counts.map((count) => (count === 0 ? 0 : ln(count / (closed ? count + FUNCTION_USES : total)))),
    word: hashOf(form),
    kind: hashOf(closed ? form : `${states.join()} ${readings.length}`),
    guess: hashOf(closed ? form : states[counts.indexOf(Math.max(...counts))]),
    states: states.map(hashOf),
    suffixes: [hashOf(form.slice(-2)), hashOf(form.slice(-3))],
  };
}

/** For each piece, whether it has a capital that says something: not a first word's, nor a headline's. */
export function tellingCapitals(pieces: readonly Piece[]): boolean[] {
  const capitals = pieces.map(({ written, entry }) => written[0] !== entry.form[0]);
  const first = pieces.findIndex(({ written }) => /^[\p{L}\p{N}]/u.test(written));
  const hasPlainWord = pieces.some(
    ({ entry }, at) =>
      !capitals[at] &&
      entry.form.length > 1 &&
      /^[a-z]/.test(entry.form) &&
      (!entry.functionTags || entry.functionTags.includes("AUX") || entry.functionTags.includes("PRON")),
  );
  return capitals.map(
    (capital, at) =>
      capital && hasPlainWord && at !== first && !/^(?:["“:]|``)$/.test(pieces[at - 1]?.written),
  );
}
