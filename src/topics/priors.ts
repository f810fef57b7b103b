// A listed word's topics and their prior, from its usage and from the words and grammar around it.

import type { Token } from "../language/token.js";
import { collocationFactors } from "./collocations.js";
import type { Question } from "./cues.js";
import { NO_TOPIC } from "./rows.js";
import type { Term } from "./terms.js";
import type { Usage } from "./usage.js";

const TITLE = /^(?:さん|くん|君|ちゃん|氏|様|さま)$/;
const ONE_KANJI = /^\p{sc=Han}$/u;
/** What multiplies the odds of no topic. */
const NO_TOPIC_FACTOR = { name: 1000, affix: 1000, inCompound: 100, inKatakana: 5 };

/** A word may be only a name (森さん), a prefix or counter (本製品, 三本) or a piece of a longer word (花柄, スキャンダル). */
function noTopicFactor(term: Term, tokens: readonly Token[]): number {
  const token = tokens[term.token];
  if (token.end > term.end) return NO_TOPIC_FACTOR.inKatakana;
  if (token.start !== term.start || token.end !== term.end) return 1;
  if (token.tag === "PART") return NO_TOPIC_FACTOR.affix;
  const [before, after] = [tokens[term.token - 1], tokens[term.token + 1]] as (Token | undefined)[];
  if (token.tag === "PROPN" && TITLE.test(after?.lemma ?? "")) return NO_TOPIC_FACTOR.name;
  if (!ONE_KANJI.test(token.text) || token.pos !== "noun") return 1;
  // Of the counters, only the yen is a word of its topic.
  if (before?.tag === "NUM") return token.lemma === "円" ? 1 : NO_TOPIC_FACTOR.affix;
  const follows = before?.end === token.start && before.pos === "noun";
  return follows || (after?.start === token.end && after.pos === "noun") ? NO_TOPIC_FACTOR.inCompound : 1;
}

/** The odds times what the words around the term say of each topic. */
function inContext(
  odds: number[],
  term: Term,
  topics: readonly string[],
  tokens: readonly Token[],
  usage: Usage,
): number[] {
  const cues = usage.cuesOf(term.key);
  return cues?.size
    ? collocationFactors(term, tokens, cues, topics).map((factor, at) => factor * odds[at])
    : odds;
}

/** With no known usage, the listed topics are equally likely, and one of them is right. */
export function questionOf(term: Term, listed: string[], tokens: readonly Token[], usage?: Usage): Question {
  if (!usage) return { term, topics: listed };
  const topics = listed.includes(NO_TOPIC) ? listed : [...listed, NO_TOPIC];
  const prior = inContext(usage.odds(term.key, topics), term, topics, tokens, usage);
  prior[topics.indexOf(NO_TOPIC)] *= noTopicFactor(term, tokens);
  return { term, topics, prior };
}

/** The caller's own topics are equally likely until the context is seen. The table may part them otherwise, so it counts less. */
export function choiceOf(term: Term, topics: string[], tokens: readonly Token[], usage?: Usage): Question {
  const even = topics.map(() => 1);
  return { term, topics, prior: usage && inContext(even, term, topics, tokens, usage).map(Math.sqrt) };
}
