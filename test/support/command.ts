import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const commandPath = fileURLToPath(new URL("../../build/js/cli/main.js", import.meta.url));

/** Runs the built command to its end. */
export function sensefield(args: string[], input: string | Uint8Array = "") {
  const { status, stdout, stderr } = spawnSync(process.execPath, [commandPath, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 30,
    timeout: 600_000,
  });
  return { status, stdout, stderr };
}
