// The parts of the senses pack that JavaScript reads, for a wordnet that may have more than Princeton's.

import type { Lexicon } from "../../inventory/lexicon.js";
import type { SenseSections } from "./senses-pack.js";

export type SenseFacts = Pick<
  SenseSections,
  "rarity" | "associateCounts" | "relationCounts" | "mentionCounts" | "exampleCounts" | "examples" | "traits"
>;

/**
 * The same values for Princeton's synsets and for the senses that continue its own, and zeros for what is new. They are
 * copies, so that the pack can be let go.
 */
export function senseFactsOf(senses: SenseSections, lexicon: Lexicon): SenseFacts {
  const bySynset = <List extends Uint8Array | Uint16Array>(
    list: List,
    Type: new (length: number) => List,
  ): List => {
    const copy = new Type(lexicon.synsetCount);
    copy.set(list);
    return copy;
  };
  const traitOf = (_: number, sense: number): number => senses.traits[lexicon.princetonSense(sense)] ?? 0;
  return {
    rarity: new Uint8Array(senses.rarity),
    associateCounts: bySynset(senses.associateCounts, Uint8Array),
    relationCounts: bySynset(senses.relationCounts, Uint16Array),
    mentionCounts: bySynset(senses.mentionCounts, Uint16Array),
    exampleCounts: bySynset(senses.exampleCounts, Uint8Array),
    examples: new Uint16Array(senses.examples),
    traits:
      lexicon === lexicon.princeton
        ? new Uint8Array(senses.traits)
        : new Uint8Array(lexicon.senseCount).map(traitOf),
  };
}
