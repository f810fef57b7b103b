// How far the words around a term speak for each of its topics, by the table of usage.

import type { Token } from "../language/token.js";
import { exp } from "../numeric/elementary.js";
import { lemmaKey, tidy } from "./spelling.js";
import type { Term } from "./terms.js";

/** In tokens. */
const REACH = 10;
const LONGEST_CUE = 3;
// Logarithms of odds, chosen on the tuning half of the everyday sentences.
const STRENGTH = { near: 4, far: 1.3, grammar: 0.7 };
/** A cue that is so many tokens farther than the nearest is halfway from `near` to `far`. */
const HALF_DISTANCE = 1.2;
/** What a topic's other cues count, beside its strongest. */
const OTHER_CUES = 0.5;

/** By a cue's distance in tokens. A particle and then the verb that governs the word are the nearest two. */
function strengthAt(distance: number, isGrammar: boolean): number {
  if (isGrammar) return distance <= 1 ? STRENGTH.grammar : 0;
  return STRENGTH.far + (STRENGTH.near - STRENGTH.far) / (1 + Math.max(0, distance - 2) / HALF_DISTANCE);
}

/** What multiplies the odds of each topic. */
export function collocationFactors(
  term: Term,
  tokens: readonly Token[],
  cues: ReadonlyMap<string, readonly string[]>,
  topics: readonly string[],
): number[] {
  const { sentence } = tokens[term.token];
  let own = term.token;
  while (own + 1 < tokens.length && tokens[own + 1].start < term.end) own++;
  const end = Math.min(tokens.length, own + REACH + 1);
  const best = topics.map(() => 0);
  const rest = topics.map(() => 0);
  for (let first = Math.max(0, term.token - REACH); first < end; first++) {
    let [written, isGrammar] = ["", true];
    for (
      let last = first;
      last < Math.min(end, first + LONGEST_CUE) && tokens[first].sentence === sentence;
      last++
    ) {
      const { text, lemma, pos } = tokens[last];
      const listed = cues.get(lemmaKey(written + lemma)) ?? cues.get(written + text);
      written += text === lemma ? text : tidy(text);
      isGrammar &&= pos === undefined && /^[ぁ-ゖ]+$/.test(text);
      const isItself = tokens[first].start >= term.start && tokens[last].end <= term.end;
      const strength = strengthAt(Math.max(first - own, term.token - last), isGrammar);
      for (const topic of isItself ? [] : (listed ?? [])) {
        const at = topics.indexOf(topic);
        if (at < 0) continue;
        rest[at] += Math.min(best[at], strength);
        best[at] = Math.max(best[at], strength);
      }
    }
  }
  return best.map((strength, at) => exp(strength + OTHER_CUES * rest[at]));
}
