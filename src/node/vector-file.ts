import { Readable } from "node:stream";
import { createGzip } from "node:zlib";
import type { VectorTable } from "../context/vectors/table.js";
import { readVectors, type VectorReadOptions } from "../formats/vectors/read.js";
import { type VectorFormat, writeVectors } from "../formats/vectors/write.js";
import { displayName, readByteChunks, type ReadOptions } from "./input.js";
import { writeWhole } from "./output.js";

/** Reads a file of word vectors in any format that `readVectors` knows, gzipped or not. */
export function readVectorFile(
  path: string,
  options: ReadOptions & VectorReadOptions = {},
): Promise<VectorTable> {
  return readVectors(readByteChunks(path, options), displayName(path), options);
}

/** Unless `format` says otherwise, a name with `.bin` is binary and any other is text. `.gz` is gzipped. */
export function writeVectorFile(path: string, table: VectorTable, format?: VectorFormat): Promise<void> {
  const pieces = writeVectors(table, format ?? (/\.bin(\.gz)?$/i.test(path) ? "binary" : "text"));
  return writeWhole(path, /\.gz$/i.test(path) ? Readable.from(pieces).compose(createGzip()) : pieces);
}
