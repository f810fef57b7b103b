import { existsSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import asc from "assemblyscript/asc";
import { embed } from "../../wasm/embedding.js";
import { emit, inProject } from "./paths.js";

/** Every module exports where its free memory starts. */
const MEMORY = "assembly/memory.ts";

/** The area that threads share, and what makes its module import a shared memory of 1 page to 2 GiB. */
const SHARING = {
  area: "solver",
  flags: "--enable threads --importMemory --sharedMemory --initialMemory 1 --maximumMemory 32768".split(" "),
};

const entryOf = (area: string): string => `assembly/${area}/index.ts`;

async function compile(areas: readonly string[], flags: readonly string[] = []): Promise<Buffer> {
  let wasm: Buffer | undefined;
  const { error } = await asc.main(
    [MEMORY, ...areas.map(entryOf), "--baseDir", inProject(), "--target", "release", ...flags],
    { stderr: process.stderr, writeFile: (_, bytes) => void (wasm = Buffer.from(bytes)) },
  );
  if (error || !wasm) throw new Error(`The WebAssembly of ${areas.join(", ")} did not compile.`);
  return wasm;
}

/** The sharing module differs only before its code, so it is stored as that much, and the rest of the plain one. */
async function sharingExport(plain: string): Promise<string> {
  const sharing = embed(await compile([SHARING.area], SHARING.flags));
  let same = 0;
  while (same < plain.length && sharing.at(-1 - same) === plain.at(-1 - same)) same++;
  return `export const sharing = ${JSON.stringify(sharing.slice(0, sharing.length - same))} + /* @__PURE__ */ text.slice(${plain.length - same});\n`;
}

/**
 * Compiles each `assembly/AREA/index.ts` into a module of its own, embedded in `#wasm/AREA`. All of them together
 * are sensefield.wasm, for hosts that forbid compiling bytes, so no two areas may export the same name.
 */
export async function build(): Promise<void> {
  const folders = (await readdir(inProject("assembly"))).sort();
  const areas = folders.filter((area) => existsSync(inProject(entryOf(area))));
  await rm(inProject("build/wasm"), { recursive: true, force: true });
  for (const area of areas) {
    const text = embed(await compile([area]));
    const shares = area === SHARING.area;
    const types = `declare const text: string;\nexport default text;\n${shares ? "export const sharing: string;\n" : ""}`;
    await emit(
      `wasm/${area}.js`,
      `const text = ${JSON.stringify(text)};\nexport default text;\n${shares ? await sharingExport(text) : ""}`,
    );
    await emit(`wasm/${area}.d.ts`, types);
  }
  await emit("wasm/sensefield.wasm", await compile(areas));
}
