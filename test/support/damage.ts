import fc from "fast-check";

/** Copies of a file that are cut short, or have bytes overwritten, dropped or repeated. */
export function damaged(original: Uint8Array): fc.Arbitrary<Uint8Array> {
  // Headers are where a wrong byte does most harm, so half of the places are near the start.
  const place = fc.oneof(fc.nat(Math.min(63, original.length - 1)), fc.nat(original.length - 1));
  const spliced = (at: number, dropped: number, added: Uint8Array) =>
    new Uint8Array(Buffer.concat([original.subarray(0, at), added, original.subarray(at + dropped)]));
  const noise = fc.uint8Array({ minLength: 1, maxLength: 4 });
  const span = fc.integer({ min: 1, max: 40 });
  return fc.oneof(
    place.map((at) => spliced(at, original.length, new Uint8Array())),
    fc.tuple(place, noise).map(([at, bytes]) => spliced(at, bytes.length, bytes)),
    fc.tuple(place, span).map(([at, length]) => spliced(at, length, new Uint8Array())),
    fc.tuple(place, span).map(([at, length]) => spliced(at, 0, original.subarray(at, at + length))),
  );
}

/** Feeds seeded damaged copies to a reader, which must return or throw an InputError. `read` checks what it gets. */
export async function survivesDamage(
  original: Uint8Array,
  read: (bytes: Uint8Array) => unknown,
  numRuns = 200,
) {
  const property = fc.asyncProperty(damaged(original), async (bytes) => {
    try {
      await read(bytes);
    } catch (error) {
      if ((error as Error).name !== "InputError") throw error;
    }
  });
  await fc.assert(property, { seed: 1, numRuns });
}
