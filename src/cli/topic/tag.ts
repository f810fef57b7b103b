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

const WORDS_PER_PIECE = 1000;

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

/** The object that `tag` returns, in pieces, since that of a long document is many times its size. */
function* jsonObject({ id, words }: Partial<Tagged> & Pick<Tagged, "words">): Generator<string> {
  yield id === undefined ? '{"words":[' : `{"id":${plainJson(id)},"words":[`;
  for (let at = 0; at < words.length; at += WORDS_PER_PIECE) {
    yield (at > 0 ? "," : "") + plainJson(words.slice(at, at + WORDS_PER_PIECE)).slice(1, -1);
  }
  yield "]}";
}

function* namedDocument(document: Tagged, before: string, flags: TagFlags): Generator<string> {
  yield before;
  if (flags.format === "json") yield* jsonObject(document);
  else yield `# ${plainText(String(document.id))}\n${topicTable(document.words, flags.all)}`;
}

/** One document is written bare. Several are named by their ids, and in JSON make a list. */
async function* formatDocuments(documents: AsyncIterable<Tagged>, flags: TagFlags): AsyncGenerator<string> {
  const json = flags.format === "json";
  let first: Tagged | undefined;
  let several = false;
  for await (const document of documents) {
    if (first && !several) yield* namedDocument(first, json ? "[\n" : "", flags);
    if (first) yield* namedDocument(document, json ? ",\n" : "\n", flags);
    several = first !== undefined;
    first ??= document;
  }
  if (first && !several)
    yield* json ? jsonObject({ words: first.words }) : [topicTable(first.words, flags.all)];
  if (first && json) yield several ? "\n]\n" : "\n";
}

async function* formatJsonLines(documents: AsyncIterable<Tagged>): AsyncGenerator<string> {
  for await (const document of documents) {
    yield* jsonObject(document);
    yield "\n";
  }
}

export async function tag(paths: string[], flags: TagFlags): Promise<void> {
  const size = await storedSize(paths);
  const write = async (onBytes: (count: number) => void): Promise<void> => {
    const documents = tagFiles(paths, flags, onBytes);
    const pieces = flags.format === "jsonl" ? formatJsonLines(documents) : formatDocuments(documents, flags);
    for await (const piece of pieces) await print(piece);
  };
  // A bar would break into results on the same terminal.
  await (process.stdout.isTTY ? write(() => {}) : withProgress("Tagging", size, write));
}
