// A module's bytes as printable text. Most bytes of WebAssembly are small and get one character, and the rest get two.
// So equal bytes stay equal text, which gzips a quarter smaller than base64.

/** The character of 0. It is the first after the quotation mark. */
const ZERO = 35;
const SMALL = 88;
/** How many bytes share each of the two characters that open a pair. */
const PAIRS = 84;

export function embed(bytes: Uint8Array): string {
  const valuesOf = (byte: number): number[] =>
    byte < SMALL ? [byte] : [SMALL + Math.floor((byte - SMALL) / PAIRS), (byte - SMALL) % PAIRS];
  return Array.from(bytes, (byte) =>
    String.fromCharCode(...valuesOf(byte).map((value) => ZERO + value)),
  ).join("");
}

export function embeddedBytes(text: string): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  for (let at = 0; at < text.length;) {
    const value = text.charCodeAt(at++) - ZERO;
    bytes.push(value < SMALL ? value : SMALL + (value - SMALL) * PAIRS + text.charCodeAt(at++) - ZERO);
  }
  return new Uint8Array(bytes);
}
