import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { canRun, runNode } from "../harness/processes.js";
import { PROJECT } from "../harness/run-suite.js";
import type { Measured } from "../harness/suite.js";

interface Call {
  preset?: string;
  explain?: boolean;
  top?: number;
  /** A file whose text is tagged first, so that the engine has compiled the code. */
  warmUp?: string;
  /** The built tree whose `tag` is called. */
  root?: string;
}

/** The engine compiles and collects on other cores if it may, so Linux is told to give it one. */
const ON_ONE_CORE = canRun("taskset", ["-p", String(process.pid)])
  ? 'execFileSync("taskset", ["-a", "-c", "-p", /_list:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1], String(process.pid)]);'
  : "";

/** The time of one call of `tag` on a file's text, in a new process on one core, and the peak of that process. */
export function callTag(
  path: string,
  { preset, explain, top, warmUp, root = PROJECT }: Call = {},
): Required<Measured> {
  const program = `
    import { execFileSync } from "node:child_process";
    import { readFileSync } from "node:fs";
    import { createTagger } from "${pathToFileURL(join(root, "build/js/index.js"))}";
    ${ON_ONE_CORE}
    const tagger = await createTagger(${JSON.stringify({ preset })});
    const text = readFileSync(${JSON.stringify(path)}, "utf8");
    ${warmUp ? `tagger.tag(readFileSync(${JSON.stringify(warmUp)}, "utf8"));` : ""}
    const started = performance.now();
    tagger.tag(text, ${JSON.stringify({ explain, top })});
    console.log(performance.now() - started);`;
  const { stdout, peakBytes } = runNode(["--input-type=module", "--eval", program]);
  return { milliseconds: Number(stdout), peakBytes };
}
