import { InputError } from "../errors.js";
import type { Problem } from "../solver/types.js";
import { lineBreaks } from "./decode.js";
import { type TextSource, wholeText } from "./text-source.js";

/** Room for a matrix of about 5,000 rows. Parsed, it takes several times as many bytes. */
const MAX_PROBLEM_LENGTH = 250_000_000;

/** A JSON string, or else one of the bare words that Python's json module writes for numbers that JSON lacks. */
const STRING_OR_WORD = /"[^"\\]*(?:\\.[^"\\]*)*"|\bInfinity\b|\bNaN\b/g;
/** 1e999 is read as infinity. NaN becomes text, which the solver refuses by item if it has to read it. */
const AS_JSON = new Map([
  ["Infinity", "1e999"],
  ["NaN", '"NaN"'],
]);

function parse(written: string, file: string): unknown {
  const text = /Infinity|NaN/.test(written)
    ? written.replace(STRING_OR_WORD, (found) => AS_JSON.get(found) ?? found)
    : written;
  try {
    return JSON.parse(text);
  } catch (error) {
    const [reason, position] = (error as Error).message.split(/(?: in JSON)? at position (\d+)/);
    const line = position === undefined ? undefined : 1 + lineBreaks(text.slice(0, Number(position)));
    throw new InputError(`not valid JSON: ${reason}`, { file, line });
  }
}

/** A problem for the solver, as JSON. The solver checks its shape and values. */
export async function readProblem(source: TextSource): Promise<Problem> {
  const file = source.name;
  const text = await wholeText(source, MAX_PROBLEM_LENGTH);
  if (text.trim() === "") throw new InputError("the file is empty; expected a problem as JSON", { file });
  return parse(text, file) as Problem;
}
