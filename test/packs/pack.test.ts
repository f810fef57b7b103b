import { suite } from "uvu";
import * as assert from "uvu/assert";
import { readPack, writePack } from "#internal/packs/pack.js";
import { survivesDamage } from "../support/damage.js";
import { refuses } from "../support/refusal.js";

const test = suite("packs");
const format = { kind: "sample", version: 1, sections: { flags: Uint8Array, values: Float64Array } };
const pack = {
  meta: { credit: "é" },
  sections: { flags: Uint8Array.of(1, 2, 3), values: Float64Array.of(0.1, -2) },
};
const bytes = writePack(format, pack);

test("a pack reads back, even from an odd address", () => {
  const shifted = new Uint8Array(bytes.length + 1);
  shifted.set(bytes, 1);
  assert.equal(readPack(format, shifted.subarray(1), "a"), pack);
});

test("foreign, cut, newer and other packs are refused by name", async () => {
  await refuses(() => readPack(format, Buffer.from("<html>"), "a"), /^a: not a sensefield sample file/);
  await refuses(() => readPack(format, bytes.subarray(0, 40), "a"), /^a: truncated/);
  await refuses(() => readPack(format, writePack({ ...format, version: 2 }, pack), "a"), /version 2/);
  await refuses(() => readPack({ ...format, kind: "other" }, bytes, "a"), /found a "sample" file/);
});

test("a damaged pack is never misread", () =>
  survivesDamage(bytes, (copy) => assert.equal(readPack(format, copy, "a"), pack), 1000));

test.run();
