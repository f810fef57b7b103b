import { fullForm, partsOfContraction } from "./contractions.js";
import { plainSpelling } from "./spelling.js";
import type { Entry, Vocabulary } from "./vocabulary.js";

/** A single word, clitic or mark, before it is tagged. */
export interface Piece {
  start: number;
  end: number;
  /** In plain spelling, with its capitals. */
  written: string;
  entry: Entry;
}

/** Text without full stops is cut here, so that the work on a sentence stays bounded. */
export const LONGEST_SENTENCE = 250;

/** A word is known by this much of it. */
const LONGEST_PIECE = 1000;

const ABBREVIATIONS =
  "Mr|Mrs|Ms|Dr|Prof|Rev|Gen|Gov|Sen|Rep|Sgt|Capt|Col|Lt|St|Mt|Jr|Sr|Inc|Corp|Co|Ltd|Ave|" +
  "Jan|Feb|Apr|Aug|Sep|Sept|Oct|Nov|Dec|Ph\\.D|vs|etc|cf|approx";
const LETTER = "[\\p{L}\\p{N}]";
const IN_WORD = "[\\p{L}\\p{N}\\p{M}\\p{Join_Control}\\u00ad\\u2060]";
const WORD = `${LETTER}${IN_WORD}{0,99}`;
/** An apostrophe, an ampersand, or a hyphen, which a line may be broken after. */
const JOINT = "(?:['’ʼ´&]|[-\\u2010\\u2011\\u00ad](?:[ \\t]{0,9}(?:\\r\\n?|\\n)[ \\t]{0,40})?)";

const NAME_IN_CODE = "[A-Za-z\\d][A-Za-z\\d-]{0,40}";
/** A command's option, a path, a file name or an identifier. Its parts are not words of the sentence. */
const CODE = [
  `(?<![^\\s(\\[|\`"'])--?[a-z][a-z\\d]{0,30}(?:-[a-z\\d]{1,30}){0,6}(?![\\w-])(?<=--[\\w-]{1,80}|-[a-z])`,
  `(?<![^\\s(\`"'])(?:~|\\.{1,2})?(?:/[\\w.-]{0,60}\\w){1,20}/?`,
  `(?!(?:${ABBREVIATIONS})\\.)${NAME_IN_CODE}(?:(?:_{1,2}|::)${NAME_IN_CODE}|\\.[a-z][A-Za-z\\d]{0,40}){1,9}(?!${LETTER})`,
];

/** Every repetition is bounded, so no text makes the search slow or deep. */
const PIECES = [
  "\\x1b\\[[\\d;]{0,30}m",
  '(?:https?://|www\\.)[^\\s<>"]{0,2000}[^\\s<>".,;:!?)\'’”]',
  "[\\w.+-]{1,64}@[\\w-]{1,63}(?:\\.[\\w-]{1,63}){1,8}",
  `(?:\\p{L}\\.){2,8}(?!${LETTER})`,
  ...CODE,
  `(?:[A-Z]\\.){1,7}[A-Z](?!${LETTER})`,
  `(?:${ABBREVIATIONS})\\.`,
  // An initial, unless a sentence begins after it: "vitamin C. It".
  "[B-HJ-Z]\\.(?=\\s{1,9}(?!(?:The|This|It|He|She|They|We|You|In|But|[AI] )\\b)\\p{Lu})",
  "\\d{1,30}(?:[.,:/]\\d{1,30}){1,9}",
  `${WORD}(?:${JOINT}${WORD}){0,9}`,
  `['’](?:s|m|d|re|ve|ll|em|cause|til|bout)(?!${LETTER}|[^'’\\s]{0,30}['’])`,
  "[.!?]{1,50}|-{2,50}|``|''",
  "\\p{RI}\\p{RI}|[^\\s\\p{Cf}](?:\\p{M}|\\p{EMod}|\\u200d\\p{ExtPict}){0,30}",
];
const PIECE = /* @__PURE__ */ new RegExp(PIECES.join("|"), "gu");
const REST_OF_WORD = /* @__PURE__ */ new RegExp(`${IN_WORD}{1,1000}`, "uy");

const CLITIC = /(?<=.)(?:n['’ʼ´]t|['’ʼ´](?:s|m|d|re|ve|ll))$/i;
const HYPHEN = /[-\u2010\u2011]\s*/g;
const FULL_STOP = /^(?:[!?。！？][.!?]*|\.|\.+[!?][.!?]*)$/;
const CLOSER = /^(?:["'”»)\]]|'')$/;
const PARAGRAPH_BREAK = /(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*[\r\n]|[\f\u2029]/;

/** What "can't" and the like are left with. */
const BEFORE_NOT = new Map(Object.entries({ ca: "can", wo: "will", sha: "shall", ai: "is" }));
/** After these, 's is no possessive. */
const NO_POSSESSOR = /^(?:it|he|she|that|t?here|what|who|where|how|let)$/;
/** Function words, unless they are in capitals among words that are not. */
const ACRONYMS = new Set(["US", "IT", "WHO"]);

export function pieceOf(text: string, start: number, end: number, vocabulary: Vocabulary): Piece {
  const head = text.slice(0, LONGEST_PIECE);
  const written = /^[!-~]*$/.test(head)
    ? head
    : plainSpelling(head.replace(/(?<=[-\u2010\u2011\u00ad])\s+/g, ""));
  const form = fullForm(written.toLowerCase().replaceAll(" ", "_"));
  return { start, end, written, entry: vocabulary.entry(form) };
}

/** Settles the few words that are one thing or another by their neighbours' spelling alone. */
export function settled(pieces: Piece[], vocabulary: Vocabulary): Piece[] {
  pieces.forEach((piece, at) => {
    if (piece.entry.form === "n't" && at > 0) {
      const whole = BEFORE_NOT.get(pieces[at - 1].entry.form);
      if (whole) pieces[at - 1].entry = vocabulary.entry(whole);
    } else if (piece.entry.form === "'s" && at > 0 && NO_POSSESSOR.test(pieces[at - 1].entry.form)) {
      piece.entry = vocabulary.entry(pieces[at - 1].entry.form === "let" ? "us" : "is");
    } else if (piece.entry.form === "am" && /^\d/.test(pieces[at - 1]?.written)) {
      piece.entry = vocabulary.entry("a.m.");
    } else if (
      piece.entry.functionTags &&
      ACRONYMS.has(piece.written) &&
      pieces.some(({ written }) => /^[a-z]/.test(written))
    ) {
      piece.entry = vocabulary.acronym(piece.entry.form);
    }
  });
  return pieces;
}

/** Takes off clitics, and parts a hyphenated compound unless WordNet has it whole. */
function pushParts(pieces: Piece[], text: string, start: number, vocabulary: Vocabulary): void {
  const whole = pieceOf(text, start, start + text.length, vocabulary);
  const { form, lexemes } = whole.entry;
  const contracted = form.length === text.length ? partsOfContraction(whole.written) : undefined;
  const clitic = form.includes("'") ? text.search(CLITIC) : -1;
  if (contracted) {
    for (const [length, part] of contracted) {
      const written = text.slice(start - whole.start, start - whole.start + length);
      pieces.push({ start, end: (start += length), written, entry: vocabulary.entry(part) });
    }
  } else if (clitic > 0) {
    pushParts(pieces, text.slice(0, clitic), start, vocabulary);
    pieces.push(pieceOf(text.slice(clitic), start + clitic, whole.end, vocabulary));
  } else if (lexemes.length === 0 && form.includes("-") && !/^-|[@/_]|\.[a-z]/.test(form)) {
    let from = 0;
    for (const { index, 0: hyphen } of text.matchAll(HYPHEN)) {
      pushParts(pieces, text.slice(from, index), start + from, vocabulary);
      pieces.push(pieceOf("-", start + index, start + index + 1, vocabulary));
      from = index + hyphen.length;
    }
    if (from === 0) pieces.push(whole);
    else pushParts(pieces, text.slice(from), start + from, vocabulary);
  } else if (text !== "") {
    pieces.push(whole);
  }
}

/** Whether a sentence ends in the gap before `next`. */
function endsBefore(sentence: readonly Piece[], gap: string, next: string, vocabulary: Vocabulary): boolean {
  if (sentence.length >= LONGEST_SENTENCE || (gap.length > 1 && PARAGRAPH_BREAK.test(gap))) return true;
  if ((gap === "" || next === "''") && CLOSER.test(plainSpelling(next))) return false;
  let last = sentence.length - 1;
  while (last > 0 && CLOSER.test(sentence[last].written)) last--;
  const { written } = sentence[last];
  // In `"Why?" he asked`, the sentence goes on.
  if (FULL_STOP.test(written)) return last === sentence.length - 1 || !/^[\p{Ll},]/u.test(next);
  // After "etc." or "...", only a word such as "The" shows that a new one has begun.
  return (
    written.endsWith(".") && /^[A-Z][a-z]*$/.test(next) && !!vocabulary.entry(next.toLowerCase()).functionTags
  );
}

const SPACE = 32;
const COMMA = 44;
const FULL_STOP_CODE = 46;
/** No abbreviation that takes a full stop is longer. */
const LONGEST_ABBREVIATION = 6;
const LONGEST_PLAIN = 60;

/** 0 past the end. Engines throw away their fast code when it reads there. */
const codeAt = (text: string, at: number): number => (at < text.length ? text.charCodeAt(at) : 0);
const isSmallLetter = (code: number): boolean => code >= 97 && code <= 122;

/**
 * Where a comma, or a word of ASCII letters with no capital after its first, ends, if one starts here and plainly stands
 * alone. Most pieces do, and need no pattern.
 */
function endOfPlainPiece(text: string, start: number): number {
  const first = codeAt(text, start);
  if (first === COMMA && codeAt(text, start + 1) === SPACE) return start + 1;
  if (!isSmallLetter(first | 32)) return start;
  let end = start + 1;
  while (end < start + LONGEST_PLAIN && isSmallLetter(codeAt(text, end))) end++;
  const next = codeAt(text, end);
  const mayAbbreviate =
    end - start <= LONGEST_ABBREVIATION &&
    (!isSmallLetter(first) || end - start < 4 || text.startsWith("approx", start));
  const isStopped = next === FULL_STOP_CODE && !mayAbbreviate && codeAt(text, end + 1) <= SPACE;
  return next <= SPACE || next === COMMA || isStopped ? end : start;
}

/** "Goin'" is "going", unless the apostrophe closes a quotation of a word such as "cabin". */
function hasDroppedG(text: string, found: string, end: number, vocabulary: Vocabulary): boolean {
  if (!/['’]/.test(text.charAt(end)) || !/^[a-z]{2,}in$/i.test(found)) return false;
  const form = found.toLowerCase();
  const isCommon = vocabulary.entry(form).lexemes.some(({ isName }) => !isName);
  return !isCommon && vocabulary.entry(`${form}g`).lexemes.length > 0;
}

/** Cuts text into sentences of pieces. A single line break is only a space. */
export function* splitSentences(text: string, vocabulary: Vocabulary): Generator<Piece[]> {
  let sentence: Piece[] = [];
  for (let end = 0, from = 0; ; from = end) {
    let start = codeAt(text, from) === SPACE ? from + 1 : from;
    const gapStart = sentence.length > 0 ? sentence[sentence.length - 1].end : 0;
    end = endOfPlainPiece(text, start);
    const isPlain = end > start;
    if (!isPlain) {
      PIECE.lastIndex = start;
      const match = PIECE.exec(text);
      if (!match) break;
      [start, end] = [match.index, PIECE.lastIndex];
      // A terminal's colour code, in text that was captured from one.
      if (end > start + 1 && text.startsWith("\x1b[", start)) continue;
      // An overlong word is still one word, and its tail is no other.
      REST_OF_WORD.lastIndex = end;
      while (end - start >= 100 && REST_OF_WORD.test(text)) end = REST_OF_WORD.lastIndex;
    }
    const found = text.slice(start, end);
    // Within a run of words, nothing can end a sentence.
    const follows =
      (start === gapStart || (start === gapStart + 1 && text.charCodeAt(gapStart) === SPACE)) &&
      gapStart > 0 &&
      isSmallLetter(text.charCodeAt(gapStart - 1));
    const mayEnd = sentence.length >= LONGEST_SENTENCE || (sentence.length > 0 && !follows);
    if (mayEnd && endsBefore(sentence, text.slice(gapStart, start), found, vocabulary)) {
      yield settled(sentence, vocabulary);
      sentence = [];
    }
    const entry = isPlain
      ? vocabulary.entry(text.charCodeAt(start) < 97 ? found.toLowerCase() : found)
      : undefined;
    if (entry && (entry.lexemes.length > 0 || entry.functionTags || !partsOfContraction(found))) {
      sentence.push({ start, end, written: found, entry });
    } else if (hasDroppedG(text, found, end, vocabulary)) {
      sentence.push(pieceOf(text.slice(start, ++end), start, end, vocabulary));
    } else {
      pushParts(sentence, found, start, vocabulary);
    }
  }
  if (sentence.length > 0) yield settled(sentence, vocabulary);
}
