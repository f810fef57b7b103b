import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import embedded from "#wasm/solver";
import { createTagger } from "sensefield";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { inCheckout } from "../support/servers.js";
import { bundled } from "../support/sites.js";

const test = suite("size over the wire");

async function script(entry: string) {
  const stdin = { contents: `export * from "${entry}";`, resolveDir: inCheckout("") };
  return readFileSync(join(await bundled({ stdin, minify: true }), "stdin.js"));
}

test("the solver, with its WebAssembly, gzips to 30 KB at most", async () => {
  const solver = await script("sensefield/solver");
  assert.ok(solver.includes(/[\w#%]{12}/.exec(embedded)![0]) && solver.length > embedded.length);
  assert.not.ok(solver.includes('.pack"'), "it names no data file");
  const size = gzipSync(solver).length;
  console.log(`sensefield/solver: ${size} bytes gzipped`);
  assert.ok(size <= 30_000);
});

test("all that English needs, under either preset, gzips to 24 MB at most", async () => {
  const files = new Set<string>();
  for (const preset of ["default", "paper"] as const) {
    await createTagger({ preset, onProgress: ({ file }) => files.add(file) });
  }
  assert.ok(files.has("lexicon.pack"));
  const code = await script("sensefield");
  assert.not.ok(files.has("japanese.pack.gz"), "only a Japanese wordnet loads the Japanese dictionary");
  const parts = [code, ...[...files].map((file) => readFileSync(inCheckout(`build/data/${file}`)))];
  const size = parts.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
  console.log(`sensefield and its data: ${size} bytes gzipped`);
  assert.ok(size <= 24_000_000);
});

test.run();
