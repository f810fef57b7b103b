/** Where in a user's input something was found. Lines count from 1. */
export interface Place {
  file?: string;
  line?: number;
}

/** Puts `file:line: ` before a message, as compilers do. */
export function located(message: string, { file, line }: Place): string {
  if (file === undefined) return line === undefined ? message : `line ${line}: ${message}`;
  return line === undefined ? `${file}: ${message}` : `${file}:${line}: ${message}`;
}

/** A fault in what the caller supplied. Its message is complete, and fit to show to a user. */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(message: string, place: Place = {}) {
    super(located(message, place));
  }
}

const QUOTED_LENGTH = 60;

/** A user's text for a message: quoted, escaped and cut short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}
