import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** An absolute path from one inside the checkout. Build steps run from src/, through tsx. */
export function inProject(...parts: string[]): string {
  return join(fileURLToPath(new URL("../../..", import.meta.url)), ...parts);
}

/** Writes a generated file under build/. */
export async function emit(path: string, content: string | Uint8Array): Promise<void> {
  const target = inProject("build", path);
  await mkdir(dirname(target), { recursive: true });
  await writeFile(target, content);
}
