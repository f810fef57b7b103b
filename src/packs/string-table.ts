// A list of strings in one Uint8Array section of a pack.
//
//   varint   the number of strings             (7 bits a byte, low bits first)
//   varints  the length of each, in bytes
//   bytes    their UTF-8, end to end
//
// Lengths compress far better than offsets or a hash table would, and both are quick to derive.

import { InputError } from "../errors.js";

export interface StringTable {
  readonly size: number;
  at(index: number): string;
  /** The first index of the string, or -1. */
  indexOf(text: string): number;
  /** The strings that begin so, and go on with no character after `highest`. Only for a sorted table of ASCII. */
  withPrefix(prefix: string, highest?: string): string[];
}

const FNV_BASIS = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;
/** A UTF-16 code unit takes at most this many bytes of UTF-8. */
const BYTES_PER_UNIT = 3;
/** A call to the decoder costs as much as decoding so many bytes. */
const BYTES_PER_CALL = 2000;

export function writeStringTable(strings: readonly string[]): Uint8Array {
  const encoder = new TextEncoder();
  const header: number[] = [];
  const pushVarint = (value: number): void => {
    for (; value > 0x7f; value >>>= 7) header.push((value & 0x7f) | 0x80);
    header.push(value);
  };
  const text = new Uint8Array(BYTES_PER_UNIT * strings.reduce((sum, string) => sum + string.length, 0));
  let length = 0;
  pushVarint(strings.length);
  for (const string of strings) {
    const { written } = encoder.encodeInto(string, text.subarray(length));
    pushVarint(written);
    length += written;
  }
  const bytes = new Uint8Array(header.length + length);
  bytes.set(header);
  bytes.set(text.subarray(0, length), header.length);
  return bytes;
}

/** Where each string starts, and where the last ends; `undefined` if the lengths do not fit the bytes. */
function readStarts(bytes: Uint8Array): Uint32Array | undefined {
  let at = 0;
  const readVarint = (): number => {
    let value = 0;
    for (let shift = 0; shift < 32 && at < bytes.length; shift += 7) {
      const byte = bytes[at++];
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value >>> 0;
    }
    return Infinity;
  };
  const size = readVarint();
  if (size > bytes.length) return undefined;
  const starts = new Uint32Array(size + 1);
  let length = 0;
  for (let i = 1; i <= size; i++) {
    length += readVarint();
    starts[i] = length;
  }
  if (at + length !== bytes.length) return undefined;
  for (let i = 0; i <= size; i++) starts[i] += at;
  return starts;
}

function hash(bytes: Uint8Array, start: number, end: number): number {
  let state = FNV_BASIS;
  for (let i = start; i < end; i++) state = Math.imul(state ^ bytes[i], FNV_PRIME);
  return state ^ (state >>> 15);
}

/** An open-addressed table, at most half full, of each string's index plus 1. */
function buildSlots(bytes: Uint8Array, starts: Uint32Array): Uint32Array {
  const slots = new Uint32Array(2 << (32 - Math.clz32(starts.length)));
  const mask = slots.length - 1;
  for (let index = 0, empties = 0; index < starts.length - 1; index++) {
    // Only the first can be found, and a long run of equal hashes would take quadratic time.
    if (starts[index] === starts[index + 1] && empties++ > 0) continue;
    let slot = hash(bytes, starts[index], starts[index + 1]) & mask;
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = index + 1;
  }
  return slots;
}

/** Opens a section that `writeStringTable` made. `file` names the pack in a refusal. */
export function openStringTable(bytes: Uint8Array, file: string): StringTable {
  const starts = readStarts(bytes);
  if (!starts) throw new InputError("damaged: a list of words does not fit its section", { file });
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const encoder = new TextEncoder();
  const scratch = new Uint8Array(256);
  let slots: Uint32Array | undefined;

  const find = (query: Uint8Array, length: number): number => {
    slots ??= buildSlots(bytes, starts);
    const mask = slots.length - 1;
    for (let slot = hash(query, 0, length) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const index = slots[slot] - 1;
      const start = starts[index];
      if (starts[index + 1] - start !== length) continue;
      let same = 0;
      while (same < length && bytes[start + same] === query[same]) same++;
      if (same === length) return index;
    }
    return -1;
  };

  /** Below 0 if the string sorts before all that begin with `prefix`, and above 0 if after. */
  const compare = (index: number, prefix: string): number => {
    for (let i = 0, at = starts[index]; i < prefix.length; i++, at++) {
      const order = at === starts[index + 1] ? -1 : bytes[at] - prefix.charCodeAt(i);
      if (order !== 0) return order;
    }
    return 0;
  };

  const size = starts.length - 1;
  let calls = 0;
  /** A table of ASCII that is much used is decoded whole, and its strings are then slices of that. */
  let whole = "";
  const decode = (start: number, end: number): string => {
    if (++calls === Math.ceil(bytes.length / BYTES_PER_CALL)) {
      const text = decoder.decode(bytes.subarray(starts[0]));
      if (text.length === bytes.length - starts[0]) whole = text;
    }
    return decoder.decode(bytes.subarray(start, end));
  };
  const at = (index: number): string =>
    whole
      ? whole.slice(starts[index] - starts[0], starts[index + 1] - starts[0])
      : decode(starts[index], starts[index + 1]);

  return {
    size,
    at,
    indexOf(text) {
      // Most words are short and ASCII, and copying those is far cheaper than a call to the encoder.
      const most = Math.min(text.length, scratch.length);
      let copied = 0;
      for (; copied < most && text.charCodeAt(copied) < 0x80; copied++)
        scratch[copied] = text.charCodeAt(copied);
      if (copied === text.length) return find(scratch, copied);
      const encoded = encoder.encode(text);
      return find(encoded, encoded.length);
    },
    withPrefix(prefix, highest = "~") {
      let low = 0;
      for (let high = size; low < high;) {
        const middle = (low + high) >>> 1;
        if (compare(middle, prefix) < 0) low = middle + 1;
        else high = middle;
      }
      const found: string[] = [];
      for (const bound = prefix + highest; low < size && compare(low, bound) <= 0; low++) found.push(at(low));
      return found;
    },
  };
}
