import { existsSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { emit, inProject } from "./paths.js";
import { runTool } from "./run-tool.js";

/** Compiles every `assembly/AREA/index.ts` into one module, and embeds it in a JavaScript file. */
export async function build(): Promise<void> {
  const areas = (await readdir(inProject("assembly"))).sort();
  const entries = areas
    .map((area) => `assembly/${area}/index.ts`)
    .filter((entry) => existsSync(inProject(entry)));
  runTool("assemblyscript/bin/asc.js", [...entries, "--target", "release"]);
  const wasm = await readFile(inProject("build/wasm/sensefield.wasm"));
  await emit("wasm/embedded.js", `export default "${wasm.toString("base64")}";\n`);
  await emit("wasm/embedded.d.ts", "declare const base64: string;\nexport default base64;\n");
}
