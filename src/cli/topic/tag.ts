import { InputError } from "../../errors.js";
import type { Document } from "../../formats/document.js";
import { readDocuments } from "../../formats/documents.js";
import { plainJson, plainText } from "../../formats/plain.js";
import { topicTable } from "../../formats/topic-tables.js";
import { openText, storedSize } from "../../node/input.js";
import { print } from "../../node/output.js";
import type { TopicTagger, TopicWord } from "../../topics/tagger.js";
import { reportBadInput } from "../messages.js";
import { withProgress } from "../progress.js";
import { openTagger, type SourceFlags } from "./sources.js";

export interface TagFlags extends SourceFlags {
  input?: "text" | "lines" | "jsonl";
  format: "table" | "json" | "jsonl";
  all?: boolean;
}

interface Tagged {
  id: Document["id"];
  words: TopicWord[];
}

function tagDocument(tagger: TopicTagger, { id, input, place }: Document): Tagged[] {
  const text = typeof input === "object" && "text" in input ? input.text : input;
  try {
    if (typeof text !== "string") throw new InputError("expected Japanese text, found a list of tokens");
    return [{ id, ...tagger.tag(text) }];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    reportBadInput(new InputError(error.message, place).message);
    return [];
  }
}

async function* tagFiles(
  paths: string[],
  flags: TagFlags,
  onBytes: (count: number) => void,
): AsyncGenerator<Tagged> {
  const tagger = await openTagger(flags);
  const reject = (fault: InputError): void => reportBadInput(fault.message);
  for (const path of paths) {
    const source = openText(path, { encoding: flags.encoding, onBytes });
    for await (const document of readDocuments(source, {
      format: flags.input,
      reject,
      nameFile: paths.length > 1,
    })) {
      yield* tagDocument(tagger, document);
    }
  }
}

/** One document is written bare. Several are named by their ids, and in JSON make a list. */
async function* formatDocuments(documents: AsyncIterable<Tagged>, flags: TagFlags): AsyncGenerator<string> {
  const json = flags.format === "json";
  const named = ({ id, words }: Tagged): string =>
    json ? plainJson({ id, words }) : `# ${plainText(String(id))}\n${topicTable(words, flags.all)}`;
  let first: Tagged | undefined;
  let several = false;
  for await (const document of documents) {
    if (first && !several) yield (json ? "[\n" : "") + named(first);
    if (first) yield (json ? ",\n" : "\n") + named(document);
    several = first !== undefined;
    first ??= document;
  }
  if (!first) return;
  if (!several) yield json ? `${plainJson({ words: first.words })}\n` : topicTable(first.words, flags.all);
  else if (json) yield "\n]\n";
}

export async function tag(paths: string[], flags: TagFlags): Promise<void> {
  const size = await storedSize(paths);
  const write = async (onBytes: (count: number) => void): Promise<void> => {
    const documents = tagFiles(paths, flags, onBytes);
    if (flags.format === "jsonl")
      for await (const document of documents) await print(`${plainJson(document)}\n`);
    else for await (const piece of formatDocuments(documents, flags)) await print(piece);
  };
  // A bar would break into results on the same terminal.
  await (process.stdout.isTTY ? write(() => {}) : withProgress("Tagging", size, write));
}
