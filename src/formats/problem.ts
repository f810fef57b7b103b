import { InputError } from "../errors.js";
import type { Problem } from "../solver/types.js";
import { type TextSource, wholeText } from "./text-source.js";

/** Room for a million items, or a matrix of about 5,000 rows. Parsed, it takes several times as many bytes. */
const MAX_PROBLEM_LENGTH = 250_000_000;

/** A JSON string, or else the bare word that Python's json module writes for an infinite distance. */
const STRING_OR_INFINITY = /"[^"\\]*(?:\\.[^"\\]*)*"|\bInfinity\b/g;

function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < position; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/** A problem for the solver, as JSON. The solver checks its shape and values. */
export async function readProblem(source: TextSource): Promise<Problem> {
  const file = source.name;
  const written = await wholeText(source, MAX_PROBLEM_LENGTH);
  if (written.trim() === "") throw new InputError("the file is empty; expected a problem as JSON", { file });
  // 1e999 is read as infinity.
  const text = written.includes("Infinity")
    ? written.replace(STRING_OR_INFINITY, (found) => (found === "Infinity" ? "1e999" : found))
    : written;
  try {
    return JSON.parse(text) as Problem;
  } catch (error) {
    const [, reason, position] =
      /^(.*?)(?: in JSON)?(?: at position (\d+).*)?$/s.exec((error as Error).message) ?? [];
    const line = position === undefined ? undefined : lineAt(text, Number(position));
    throw new InputError(`not valid JSON: ${reason}`, { file, line });
  }
}
