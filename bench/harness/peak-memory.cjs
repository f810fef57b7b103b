// Plain CommonJS, so that `node --require` loads it at next to no cost.
/* eslint-disable @typescript-eslint/no-require-imports, no-undef */

const { existsSync, readFileSync, writeFileSync } = require("node:fs");

/** This process's largest resident size. On Linux, getrusage would count the parent's size at the fork. */
function peakBytes() {
  if (!existsSync("/proc/self/status")) return process.resourceUsage().maxRSS * 1024;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1]) * 1024;
}

// Worker threads load this too. The main thread ends last, and so has the last word.
process.on("exit", () => writeFileSync(process.env.BENCH_PEAK_FILE, String(peakBytes())));
