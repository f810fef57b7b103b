/** Advances the 32-bit counter at `state`, and returns 32 random bits: a Weyl sequence through MurmurHash3's finaliser. */
export function randomBits(state: usize): u32 {
  let bits = load<u32>(state) + 0x9e3779b9;
  store<u32>(state, bits);
  bits = (bits ^ (bits >> 16)) * 0x85ebca6b;
  bits = (bits ^ (bits >> 13)) * 0xc2b2ae35;
  return bits ^ (bits >> 16);
}

/** A whole number from 0 to `count - 1`. */
export function randomBelow(state: usize, count: u32): u32 {
  return u32((u64(randomBits(state)) * u64(count)) >> 32);
}
