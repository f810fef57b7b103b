import { plainText } from "../formats/plain.js";

const BAD_INPUT = 1;
export const BAD_USAGE = 2;

/** Tells the user something on standard error. The run goes on, and may still succeed. */
export function warn(message: string): void {
  process.stderr.write(`sensefield: ${plainText(message)}\n`);
}

/** Reports bad input. The run may go on with the rest, but ends with status 1. */
export function reportBadInput(message: string): void {
  warn(message);
  process.exitCode = BAD_INPUT;
}
