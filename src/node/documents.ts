import { InputError } from "../errors.js";
import type { Document } from "../formats/document.js";
import { formatOfName } from "../formats/document-formats.js";
import { type DocumentOptions, readDocuments } from "../formats/documents.js";
import { openText, type ReadOptions } from "./input.js";

/** The documents of one file. A record of JSON Lines that cannot be decoded is a bad record like any other. */
export function readDocumentFile(
  path: string,
  options: DocumentOptions & ReadOptions,
): AsyncGenerator<Document> {
  const skipLine = (options.format ?? formatOfName(path)) === "jsonl" ? options.reject : undefined;
  return readDocuments(openText(path, { ...options, skipLine }), options);
}

/** The documents of files in turn. A fault in one file goes to `reject`, and the next file is still read. */
export async function* readDocumentFiles(
  paths: readonly string[],
  options: DocumentOptions & ReadOptions,
): AsyncGenerator<Document> {
  for (const path of paths) {
    try {
      yield* readDocumentFile(path, { ...options, nameFile: paths.length > 1 });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      options.reject(error);
    }
  }
}
