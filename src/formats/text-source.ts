import { InputError } from "../errors.js";

/** Decoded text on its way in. Every reader of a text format takes one. */
export interface TextSource {
  /** The file's name, for messages. */
  name: string;
  chunks: AsyncIterable<string> | Iterable<string>;
}

export interface Line {
  /** Without its line ending. */
  text: string;
  /** From 1. */
  number: number;
}

/** The most characters that are held as one string: a line, or a file that is read whole. */
export const MAX_TEXT_LENGTH = 64_000_000;

/** The same text with LF for every CRLF and CR, wherever the chunks part. */
export async function* withLineFeeds(chunks: TextSource["chunks"]): AsyncGenerator<string> {
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (chunk === "") continue;
    yield (afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk).replace(/\r\n?/g, "\n");
    afterReturn = chunk.endsWith("\r");
  }
}

/** The lines of a text, whether they end in LF, CRLF or CR. */
export async function* lines({ name, chunks }: TextSource): AsyncGenerator<Line> {
  let open = "";
  let number = 0;
  for await (const chunk of withLineFeeds(chunks)) {
    const parts = chunk.split("\n");
    if (open.length + parts[0].length > MAX_TEXT_LENGTH) {
      const message = `the line is longer than the limit of ${MAX_TEXT_LENGTH} characters; break it up`;
      throw new InputError(message, { file: name, line: number + 1 });
    }
    parts[0] = open + parts[0];
    open = parts[parts.length - 1];
    for (let i = 0; i < parts.length - 1; i++) yield { text: parts[i], number: ++number };
  }
  if (open !== "") yield { text: open, number: number + 1 };
}

/** The whole text as it was written. Reading stops as soon as it passes `limit` characters. */
export async function wholeText({ name, chunks }: TextSource, limit = MAX_TEXT_LENGTH): Promise<string> {
  let text = "";
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length > limit) {
      throw new InputError(`longer than the limit of ${limit} characters; split it up`, { file: name });
    }
  }
  return text;
}
