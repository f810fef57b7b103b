// The language and the methods see only prose. Offsets cross between it and the caller's source here.

import type { Span } from "../document/offsets.js";
import type { Prose } from "../document/prose.js";
import { noWordAt, type Pin, type ProsePin } from "./pins.js";
import type { Prepared, Word } from "./words.js";

/** A pin may lie in markup only where that is within a word. */
export function pinInProse({ offset, sense }: Pin, prose: Prose): ProsePin {
  const at = prose.fromSource(offset);
  const isInText = at < prose.text.length && prose.toSource({ start: at, end: at + 1 }).start <= offset;
  if (!isInText && !/^\p{L}{2}/u.test(prose.text.slice(at - 1, at + 1))) throw noWordAt(offset);
  return { offset: at, sense, givenOffset: offset };
}

function move(part: Partial<Span>, mapped: Prose | undefined, shift: number): void {
  if (part.start === undefined) return;
  const { start, end } = mapped?.toSource(part as Span) ?? (part as Span);
  part.start = start + shift;
  part.end = end + shift;
}

/** Gives a new word the offsets, and the text, that the whole document's source has for it. */
export function moveToSource(word: Word, { prose, origin }: Prepared): void {
  const mapped = prose?.isVerbatim ? undefined : prose;
  if (!mapped && !origin) return;
  const shift = origin?.offset ?? 0;
  const { alternatives, explanation } = word;
  move(word, mapped, shift);
  for (let at = 0; at < alternatives.length; at++) move(alternatives[at], mapped, shift);
  if (explanation)
    for (const part of [...explanation.supporters, ...explanation.cues]) move(part, mapped, shift);
  if (mapped) word.text = mapped.source.slice(word.start - shift, word.end - shift);
  if (origin && word.token !== undefined) word.token += origin.token;
}
