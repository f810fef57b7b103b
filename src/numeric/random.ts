import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

/** A seeded stream of random numbers, the same on every engine. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** A whole number from 0 to `count - 1`. */
  below(count: number): number;
  /** A copy of the items in random order. */
  shuffled<Item>(items: readonly Item[]): Item[];
}

export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  const below = (count: number): number => uniformInt(generator, 0, count - 1);
  return {
    fraction: () => uniformFloat64(generator),
    below,
    shuffled<Item>(items: readonly Item[]): Item[] {
      const order = [...items];
      for (let last = order.length - 1; last > 0; last--) {
        const picked = below(last + 1);
        [order[last], order[picked]] = [order[picked], order[last]];
      }
      return order;
    },
  };
}
