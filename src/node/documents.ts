import { InputError } from "../errors.js";
import type { Document } from "../formats/document.js";
import { type DocumentOptions, readDocuments } from "../formats/documents.js";
import { openText, type ReadOptions } from "./input.js";

/** The documents of files in turn. A fault in one file goes to `reject`, and the next file is still read. */
export async function* readDocumentFiles(
  paths: readonly string[],
  options: DocumentOptions & ReadOptions,
): AsyncGenerator<Document> {
  for (const path of paths) {
    try {
      yield* readDocuments(openText(path, options), { ...options, nameFile: paths.length > 1 });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      options.reject(error);
    }
  }
}
