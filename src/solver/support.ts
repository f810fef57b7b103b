import type { Model } from "../wasm/solver/model.js";
import type { Support } from "./types.js";

/** The responsibility that each linked item carries for an item's density, largest first. */
export function findSupport(model: Model, item: number): Support[] {
  const { firstHypothesis } = model.items;
  const byItem = new Map<number, Support>();
  model.forEachResponsibility(item, (otherItem, other, share) => {
    if (share === 0) return;
    const first = firstHypothesis[otherItem];
    let support = byItem.get(otherItem);
    if (!support) {
      const candidates = new Array<number>(firstHypothesis[otherItem + 1] - first).fill(0);
      support = { item: otherItem, share: 0, candidates };
      byItem.set(otherItem, support);
    }
    support.share += share;
    support.candidates[other - first] += share;
  });
  return [...byItem.values()].sort((a, b) => b.share - a.share || a.item - b.item);
}
