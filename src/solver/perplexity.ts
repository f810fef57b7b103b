import { exp, ln } from "../numeric/elementary.js";
import type { Support } from "./types.js";

/**
 * The word perplexity of section 7.2 of the paper: in effect, how many distinct words support an item.
 * `wordOf` says which linked items are the same word; by default none are. It is 0 without any support.
 */
export function wordPerplexity(
  support: readonly Support[],
  wordOf: (item: number) => unknown = (item) => item,
): number {
  const byWord = new Map<unknown, number>();
  let total = 0;
  for (const { item, share } of support) {
    const word = wordOf(item);
    byWord.set(word, (byWord.get(word) ?? 0) + share);
    total += share;
  }
  if (total === 0) return 0;
  let entropy = 0;
  for (const share of byWord.values()) if (share > 0) entropy -= (share / total) * ln(share / total);
  return exp(entropy);
}
