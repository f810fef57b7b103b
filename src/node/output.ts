import { once } from "node:events";
import { constants, fstatSync, rmSync, statSync } from "node:fs";
import { access, realpath, rename, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { InputError } from "../errors.js";
import { fileError } from "./file-error.js";
import { STANDARD_INPUT } from "./input.js";

type Piece = string | Uint8Array;

/** Writes to standard output, and waits while its reader is behind, so that memory stays bounded. */
export async function print(piece: Piece): Promise<void> {
  if (!process.stdout.write(piece)) await once(process.stdout, "drain");
}

/** Refuses, before any work is done, an output that cannot be written or that is one of the inputs. */
export async function checkOutput(path: string, inputs: readonly (string | undefined)[]): Promise<void> {
  if (path === STANDARD_INPUT) throw new InputError("this output cannot go to standard output; name a file");
  try {
    await access(dirname(path), constants.W_OK);
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing) return;
    if (!existing.isFile()) throw new InputError("the output must be an ordinary file", { file: path });
    for (const input of inputs.filter((input) => input !== undefined)) {
      const read = input === STANDARD_INPUT ? fstatSync(0) : statSync(input, { throwIfNoEntry: false });
      if (read?.ino === existing.ino && read.dev === existing.dev) {
        throw new InputError("this is also an input; choose another output file", { file: path });
      }
    }
  } catch (error) {
    throw fileError(error, path);
  }
}

/**
 * Writes a file whole or not at all: an interrupt or a full disk leaves the earlier file as it was.
 * (write-file-atomic cannot stream, and takes a short write on a full disk for success.)
 */
export async function writeWhole(
  path: string,
  content: Piece | Iterable<Piece> | AsyncIterable<Piece>,
): Promise<void> {
  await checkOutput(path, []);
  const { onExit } = await import("signal-exit");
  const target = await realpath(path).catch(() => path);
  const earlier = await stat(target).catch(() => undefined);
  const draft = `${target}.${process.pid}.partial`;
  const discard = (): void => rmSync(draft, { force: true });
  const stopWatching = onExit(discard);
  try {
    await writeFile(draft, content, { flag: "wx", flush: true, mode: earlier?.mode });
    await rename(draft, target);
  } catch (error) {
    discard();
    throw fileError(error, path);
  } finally {
    stopWatching();
  }
}
