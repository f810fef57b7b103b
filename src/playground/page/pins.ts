/** A sense that the user chose for the word at a span of the text. */
export interface PinnedWord {
  start: number;
  end: number;
  sense: string;
}

/** The pins after an edit. Those on words that the edit touches are dropped, and later ones move. */
export function pinsAfterEdit(pins: readonly PinnedWord[], before: string, after: string): PinnedWord[] {
  if (before === after) return [...pins];
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const shift = after.length - before.length;
  return pins.flatMap((pin) => {
    if (pin.end < head) return [pin];
    if (pin.start <= before.length - tail) return [];
    return [{ ...pin, start: pin.start + shift, end: pin.end + shift }];
  });
}
