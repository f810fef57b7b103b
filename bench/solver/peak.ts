// What 128-bit SIMD allows on this machine: independent multiplications and additions, on registers alone.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { scratchFile } from "../../test/support/files.js";
import { runNode } from "../harness/processes.js";

/** Of each kind: enough to hide their latency, and few enough to stay in registers. */
const CHAINS = 7;
const STEPS = 20_000;
const SAMPLES = 2000;

function source(): string {
  const each = (line: (chain: number) => string): string =>
    Array.from({ length: CHAINS }, (_, chain) => line(chain)).join("\n");
  return `export function spin(steps: i32, one: f32): f32 {
    let step = f32x4.splat(one);
    ${each((n) => `let sum${n} = f32x4.splat(one + ${n}); let product${n} = f32x4.splat(one - ${n + 2});`)}
    do {
      ${each((n) => `sum${n} = f32x4.add(sum${n}, step); product${n} = f32x4.mul(product${n}, step);`)}
    } while (--steps > 0);
    ${each((n) => `step = f32x4.add(step, f32x4.add(sum${n}, product${n}));`)}
    return f32x4.extract_lane(step, 0);
  }`;
}

/** Vector operations a nanosecond. */
export async function measurePeak(): Promise<number> {
  const compiler = createRequire(import.meta.url).resolve("assemblyscript/bin/asc.js");
  const binary = scratchFile("peak.wasm");
  const config = scratchFile("asconfig.json", "{}");
  runNode([
    compiler,
    scratchFile("peak.ts", source()),
    "--config",
    config,
    "--enable",
    "simd",
    "-O3",
    "-o",
    binary,
  ]);
  const { instance } = await WebAssembly.instantiate(new Uint8Array(readFileSync(binary)));
  const spin = instance.exports.spin as (steps: number, one: number) => number;
  let best = Infinity;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const started = performance.now();
    spin(STEPS, 1);
    best = Math.min(best, performance.now() - started);
  }
  return (2 * CHAINS * STEPS) / (best * 1e6);
}
