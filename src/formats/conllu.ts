import { InputError, type Place, quote } from "../errors.js";
import { type Line, lines, type TextSource } from "./text-source.js";

/** A word's line. A field that the file leaves unspecified is `_`. */
export interface ConlluWord {
  id: number;
  form: string;
  lemma: string;
  upos: string;
  /** 0 for the root. */
  head: number | undefined;
  deprel: string;
  misc: string;
}

export interface ConlluSentence {
  /** The number of its first line. */
  line: number;
  /** Every line in order, with the word of those that are one. */
  rows: { text: string; word: ConlluWord | undefined }[];
}

const COLUMNS = 10;
const MAX_SENTENCE_LINES = 100_000;

/** The word on a line that is not blank. Comments, ranges such as `3-4` and empty nodes such as `5.1` have none. */
function parseConlluLine(text: string, place: Place): ConlluWord | undefined {
  if (text.startsWith("#")) return undefined;
  const fields = text.trimEnd().split("\t", COLUMNS + 1);
  if (fields.length !== COLUMNS) {
    const found = fields.length > COLUMNS ? "more" : fields.length;
    throw new InputError(
      `expected ${COLUMNS} tab-separated CoNLL-U columns, found ${found}: ${quote(text)}`,
      place,
    );
  }
  const [id, form, lemma, upos, , , head, deprel, , misc] = fields;
  if (!/^[1-9]\d*$/.test(id)) {
    if (/^\d+[-.]\d+$/.test(id)) return undefined;
    throw new InputError(`expected a word's number in the first column, found ${quote(id)}`, place);
  }
  if (!/^(\d+|_)$/.test(head)) {
    throw new InputError(`expected a number or _ in the HEAD column, found ${quote(head)}`, place);
  }
  return { id: Number(id), form, lemma, upos, head: head === "_" ? undefined : Number(head), deprel, misc };
}

export function parseConlluSentence(block: readonly Line[], file: string): ConlluSentence {
  let expected = 1;
  const rows = block.map(({ text, number }) => {
    const place = { file, line: number };
    const word = parseConlluLine(text, place);
    if (word && word.id !== expected++) {
      const hint =
        word.id === 1 ? "a blank line must end each sentence" : "only a sentence's end has a blank line";
      throw new InputError(`expected word ${expected - 1}, found word ${word.id}; ${hint}`, place);
    }
    return { text: text.trimEnd(), word };
  });
  return { line: block[0].number, rows };
}

export async function* readConllu(source: TextSource): AsyncGenerator<ConlluSentence> {
  let block: Line[] = [];
  for await (const line of lines(source)) {
    if (line.text.trim() !== "") {
      if (block.push(line) <= MAX_SENTENCE_LINES) continue;
      const message = `expected a CoNLL-U sentence to end with a blank line within ${MAX_SENTENCE_LINES} lines`;
      throw new InputError(message, { file: source.name, line: block[0].number });
    }
    if (block.length > 0) yield parseConlluSentence(block, source.name);
    block = [];
  }
  if (block.length > 0) yield parseConlluSentence(block, source.name);
}
