import type { VectorTable } from "../../context/vectors/table.js";

export const VECTOR_FORMATS = ["text", "binary"] as const;
export type VectorFormat = (typeof VECTOR_FORMATS)[number];

/** Nine significant digits bring every 32-bit float back exactly. */
const DIGITS = 9;
const ROWS_PER_PIECE = 256;

function textRows(words: readonly string[], values: Float32Array, dimensions: number): string {
  const line = (word: string, row: number): string => {
    const vector = values.subarray(row * dimensions, (row + 1) * dimensions);
    return `${word} ${Array.from(vector, (value) => value.toPrecision(DIGITS)).join(" ")}\n`;
  };
  return words.map(line).join("");
}

function binaryRows(words: readonly string[], values: Float32Array, dimensions: number): Uint8Array {
  const encoder = new TextEncoder();
  const labels = words.map((word) => encoder.encode(`${word} `));
  const bytes = new Uint8Array(labels.reduce((sum, label) => sum + label.length + 1, values.byteLength));
  const floats = new DataView(bytes.buffer);
  let at = 0;
  labels.forEach((label, row) => {
    bytes.set(label, at);
    at += label.length;
    for (let i = row * dimensions; i < (row + 1) * dimensions; i++) {
      floats.setFloat32(at, values[i], true);
      at += Float32Array.BYTES_PER_ELEMENT;
    }
    bytes[at++] = 0x0a;
  });
  return bytes;
}

/** A file in one of word2vec's formats, piece by piece. Neither can hold a space in a word, so it becomes `_`. */
export function* writeVectors(table: VectorTable, format: VectorFormat): Generator<string | Uint8Array> {
  const { words, dimensions, values } = table;
  const writeRows = format === "text" ? textRows : binaryRows;
  yield `${words.length} ${dimensions}\n`;
  for (let start = 0; start < words.length; start += ROWS_PER_PIECE) {
    const end = start + ROWS_PER_PIECE;
    const labels = words.slice(start, end).map((word) => word.replace(/[ \t\r\n]/g, "_"));
    yield writeRows(labels, values.subarray(start * dimensions, end * dimensions), dimensions);
  }
}
