import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";

const RECORD_FILE = new URL("../record.json", import.meta.url);

/** Speed ratios by machine, then by suite, then by comparison. */
export type SpeedRecord = Record<string, Record<string, Record<string, number>>>;

/** What a ratio depends on: the processor's design, and the compilers in Node. */
export function machineName(): string {
  // Virtual machines give several generations of a processor one name.
  const details = existsSync("/proc/cpuinfo") ? readFileSync("/proc/cpuinfo", "utf8") : "";
  const generation = /^cpu family\s*: (\d+)\nmodel\s*: (\d+)/m.exec(details);
  const design = generation ? ` (family ${generation[1]}, model ${generation[2]})` : "";
  return `${cpus()[0]?.model ?? process.arch}${design}, Node ${process.versions.node.split(".")[0]}`;
}

export function readRecord(): SpeedRecord {
  return JSON.parse(readFileSync(RECORD_FILE, "utf8")) as SpeedRecord;
}

export function writeRecord(record: SpeedRecord): void {
  writeFileSync(RECORD_FILE, `${JSON.stringify(record, undefined, 2)}\n`);
}
