import { execFileSync } from "node:child_process";
import { inProject } from "./paths.js";

/** Runs a script from node_modules in the project's folder. Its output goes to standard error. */
export function runTool(script: string, args: readonly string[]): void {
  execFileSync(process.execPath, [inProject("node_modules", script), ...args], {
    cwd: inProject(),
    stdio: ["ignore", process.stderr, "inherit"],
  });
}
