import type { Command } from "commander";
import { STANDARD_INPUT } from "../node/input.js";

/** A second reader of standard input would find it empty. `files` are those that the arguments stand for. */
export function checkStandardInput(command: Command, files: readonly string[] = command.args): void {
  const flags = Object.entries(command.opts<Record<string, unknown>>()).filter(([name]) => name !== "output");
  const readers = [...files, ...flags.map(([, value]) => value)].filter((path) => path === STANDARD_INPUT);
  if (readers.length > 1) command.error("error: only one file can come from standard input");
}
