import { InputError } from "../errors.js";
import { type ByteChunks, joinBytes } from "../packs/bytes.js";
import { MAX_TEXT_LENGTH, type TextSource } from "./text-source.js";

const LINE_FEED = 0x0a;

/** The encoding that a byte-order mark at the start of the bytes declares. */
function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return first === 0xef && second === 0xbb && third === 0xbf ? "utf-8" : undefined;
}

export function lineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** How many lines of a chunk come before its first invalid byte. Only a message uses this lenient reading. */
function linesBeforeFault(chunk: Uint8Array | undefined, encoding: string): number {
  const readable = new TextDecoder(encoding).decode(chunk).replace(/^\ufffd+/, "");
  return lineBreaks(readable.slice(0, Math.max(0, readable.indexOf("\ufffd"))));
}

function remedy(encoding: string): string {
  if (encoding.startsWith("utf-")) {
    return "If the file is text, name its encoding with --encoding, such as shift_jis or windows-1252";
  }
  return "Check --encoding, which applies to every text file that has no byte-order mark";
}

/** The same bytes, cut after each line feed. A line that is too long to hold comes in parts. */
async function* byLine(bytes: ByteChunks): AsyncGenerator<Uint8Array> {
  let held: Uint8Array[] = [];
  let length = 0;
  const release = (): Uint8Array => {
    const line = joinBytes(held);
    held = [];
    length = 0;
    return line;
  };
  for await (const chunk of bytes) {
    for (let start = 0; start < chunk.length;) {
      const end = chunk.indexOf(LINE_FEED, start) + 1 || chunk.length;
      held.push(chunk.subarray(start, end));
      length += end - start;
      start = end;
      if (chunk[end - 1] === LINE_FEED || length > MAX_TEXT_LENGTH) yield release();
    }
  }
  if (length > 0) yield release();
}

async function* decodeChunks(
  bytes: ByteChunks,
  file: string,
  encoding: string,
  skipLine?: (fault: InputError) => void,
): AsyncGenerator<string> {
  let line = 1;
  const decode = (decoder: TextDecoder, chunk?: Uint8Array): string => {
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new InputError(`not valid ${decoder.encoding} text. ${remedy(decoder.encoding)}`, {
        file,
        line: line + linesBeforeFault(chunk, decoder.encoding),
      });
    }
    if (text.includes("\0")) {
      throw new InputError(
        "holds NUL bytes, so it is binary, or UTF-16 with no byte-order mark (use --encoding utf-16le)",
        { file, line: line + lineBreaks(text.slice(0, text.indexOf("\0"))) },
      );
    }
    line += lineBreaks(text);
    return text;
  };

  let decoder: TextDecoder | undefined;
  for await (const chunk of skipLine ? byLine(bytes) : bytes) {
    decoder ??= new TextDecoder(markedEncoding(chunk) ?? encoding, { fatal: true });
    let text = "\n";
    try {
      text = decode(decoder, chunk);
    } catch (fault) {
      // With a NUL this is binary or UTF-16, where a line feed's byte is no safe place to start again.
      if (!skipLine || chunk.at(-1) !== LINE_FEED || chunk.includes(0)) throw fault;
      skipLine(fault as InputError);
      decoder = new TextDecoder(decoder.encoding, { fatal: true });
      line++;
    }
    yield text;
  }
  if (decoder) yield decode(decoder);
}

/**
 * Decodes strictly. A byte-order mark, which the first chunk must hold whole, overrules `encoding`. Given
 * `skipLine`, a line that is not valid goes there and is read as blank; otherwise it ends the reading.
 */
export function decodeText(
  bytes: ByteChunks,
  name: string,
  encoding = "utf-8",
  skipLine?: (fault: InputError) => void,
): TextSource {
  return { name, chunks: decodeChunks(bytes, name, encoding, skipLine) };
}
