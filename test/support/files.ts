import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const scratch = mkdtempSync(join(tmpdir(), "sensefield-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A new empty folder, removed when the tests end. */
export function scratchFolder() {
  return mkdtempSync(join(scratch, "case-"));
}

/** The path of a file in a new folder. It is written only if `content` is given. */
export function scratchFile(name: string, content?: string | Uint8Array) {
  const path = join(scratchFolder(), name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

export function fixture(path: string) {
  return fileURLToPath(new URL(`../fixtures/${path}`, import.meta.url));
}
