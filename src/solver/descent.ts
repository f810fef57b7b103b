// Nearest-neighbour descent: two neighbours of one item are likely to be near each
// other, so each round measures them, and only where at least one is new since the round before.

import type { Heaps, Nearest } from "../wasm/solver/heaps.js";
import type { VectorSearch } from "../wasm/solver/vector-search.js";
import { offerRange } from "./exact-search.js";

const MOST_ROUNDS = 5;
/** Descent ends once a round changes less than this part of the neighbours. */
const SETTLED = 0.02;
/** Of an item's neighbours, and of the items that chose it, at most so many each are measured together. */
const CIRCLE_ITEMS = 32;

/** Lists by item. An entry is another item's index, or its complement (~) if the two were linked a round ago. */
interface Circles {
  first: Int32Array;
  entries: Int32Array;
}

/** Each item's neighbours, from the end of its heap, which holds the nearer ones. */
function listChosen({ firstSlot, neighbour }: Nearest, before: Int32Array): Circles & { changes: number } {
  const first = new Int32Array(firstSlot.length);
  const entries = new Int32Array(neighbour.length);
  const knownTo = new Int32Array(firstSlot.length).fill(-1);
  let count = 0;
  let changes = 0;
  for (let item = 0; item < firstSlot.length - 1; item++) {
    const end = firstSlot[item + 1];
    for (let slot = firstSlot[item]; slot < end; slot++) if (before[slot] >= 0) knownTo[before[slot]] = item;
    for (let slot = Math.max(firstSlot[item], end - CIRCLE_ITEMS); slot < end; slot++) {
      if (neighbour[slot] < 0) continue;
      const known = Number(knownTo[neighbour[slot]] === item);
      entries[count++] = neighbour[slot] ^ -known;
      changes += 1 - known;
    }
    first[item + 1] = count;
  }
  return { first, entries: entries.subarray(0, count), changes };
}

/** For each item, the items that chose it. */
function listChoosers(chosen: Circles): Circles {
  const first = new Int32Array(chosen.first.length);
  for (let at = 0; at < chosen.entries.length; at++)
    first[Math.max(chosen.entries[at], ~chosen.entries[at]) + 1]++;
  for (let item = 1; item < first.length; item++) first[item] += first[item - 1];
  const next = first.slice();
  const entries = new Int32Array(chosen.entries.length);
  for (let item = 0; item < first.length - 1; item++) {
    for (let at = chosen.first[item]; at < chosen.first[item + 1]; at++) {
      const known = chosen.entries[at] >> 31;
      entries[next[chosen.entries[at] ^ known]++] = item ^ known;
    }
  }
  return { first, entries };
}

/** The items that are measured against each other at one time. */
interface Meeting {
  number: number;
  list: Int32Array;
  count: number;
  /** By item: the last meeting that it was listed in. */
  listedIn: Int32Array;
}

/** Adds the entries that are known (-1) or else new (0). It has no branch, since none could be predicted. */
function enlist(meeting: Meeting, entries: Int32Array, first: number, end: number, known: number): void {
  const { number, list, listedIn } = meeting;
  let { count } = meeting;
  for (let at = first; at < end; at++) {
    const member = entries[at] ^ (entries[at] >> 31);
    const wanted = ~((entries[at] ^ known) >> 31) & ((listedIn[member] - number) >> 31);
    listedIn[member] += (number - listedIn[member]) & wanted;
    list[count] = member;
    count -= wanted;
  }
  meeting.count = count;
}

/** Lists an item's neighbours with a circle of its choosers, the new before the known, and counts the new. */
function convene(meeting: Meeting, item: number, chosen: Circles, choosers: Circles, first: number): number {
  const end = Math.min(first + CIRCLE_ITEMS, choosers.first[item + 1]);
  meeting.number++;
  meeting.count = 0;
  enlist(meeting, chosen.entries, chosen.first[item], chosen.first[item + 1], 0);
  enlist(meeting, choosers.entries, first, end, 0);
  const newCount = meeting.count;
  enlist(meeting, chosen.entries, chosen.first[item], chosen.first[item + 1], -1);
  enlist(meeting, choosers.entries, first, end, -1);
  return newCount;
}

/** Improves the heaps, visiting the items in the given order. Yields now and then. */
export function* descend(search: VectorSearch, heaps: Heaps, order: Int32Array): Generator<void> {
  const nearest = heaps.nearest();
  const before = new Int32Array(nearest.neighbour.length).fill(-1);
  const list = search.list();
  const meeting = { number: 0, list, count: 0, listedIn: new Int32Array(list.length) };
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const chosen = listChosen(nearest, before);
    if (chosen.changes <= SETTLED * chosen.entries.length) return;
    before.set(nearest.neighbour);
    const choosers = listChoosers(chosen);
    for (let at = 0; at < order.length; at++) {
      const item = order[at];
      // Thousands may choose one item, so they meet its neighbours a circle at a time.
      let first = choosers.first[item];
      do {
        const newCount = convene(meeting, item, chosen, choosers, first);
        offerRange(search, heaps, 0, newCount, meeting.count);
        first += CIRCLE_ITEMS;
      } while (first < choosers.first[item + 1]);
      if (at % 256 === 0) yield;
    }
  }
}
