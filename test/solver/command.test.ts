import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { decodeText } from "#internal/formats/decode.js";
import { readProblem } from "#internal/formats/problem.js";
import { solve } from "sensefield/solver";
import { sensefield } from "../support/command.js";
import { survivesDamage } from "../support/damage.js";
import { fixture, scratchFile } from "../support/files.js";
import { refuses } from "../support/refusal.js";
import { assertNear, assertSameSolution } from "./problems.js";

const test = suite("sensefield solve");

const text = readFileSync(fixture("solver/five-words.json"), "utf8");

test("flags reach the solver, and the result is JSON", () => {
  const [, expected] = JSON.parse(readFileSync(fixture("solver/priors.expected.json"), "utf8"));
  const flags =
    "--neighbours 6 --max-iterations 30 --tolerance 0 --prior-strength 2 --context-bandwidth 1 --sense-bandwidth 1";
  const { status, stdout, stderr } = sensefield([
    "solve",
    fixture("solver/priors.json"),
    ...flags.split(" "),
  ]);
  assert.equal([status, stderr], [0, ""]);
  assertSameSolution(JSON.parse(stdout), expected);
});

test("gzipped UTF-16 on standard input gives the library's result", async () => {
  const { stdout } = sensefield(
    ["solve", "-", "--explain"],
    gzipSync(Buffer.from(`\ufeff${text}\r\n`, "utf16le")),
  );
  assert.equal(JSON.parse(stdout), await solve(JSON.parse(text), { explain: true }));
});

test("Infinity, as Python writes it, is a distance, and inside a string it is only a word", async () => {
  const problem = await readProblem({
    name: "p",
    chunks: ['{"items": [{"group": "\\"Infinity"}], "senseDistance": [[Infinity]]}'],
  });
  assert.equal(problem, { items: [{ group: '"Infinity' }], senseDistance: [[Infinity]] });
});

test("NaN is refused by item, and options in the file are refused, not ignored", async () => {
  const read = (chunk: string) => readProblem({ name: "p", chunks: [chunk] });
  await refuses(
    async () => solve(await read(text.replace("0.25", "NaN"))),
    /item 0 and item 1 is the text "NaN"/,
  );
  await refuses(
    async () => solve(await read('{"items": [], "neighbours": 5}')),
    /"neighbours" is no part of a problem/,
  );
});

test("bad input names the file and ends with status 1, and bad usage with 2", () => {
  const broken = sensefield(["solve", scratchFile("broken.json", '{\n"items": [],\n}')]);
  assert.equal([broken.status, broken.stdout], [1, ""]);
  assert.match(broken.stderr, /broken\.json:3: not valid JSON/);
  const unknown = sensefield(["solve", scratchFile("unknown.json", text.replace("[3,4]", "[3,40]"))]);
  assert.is(unknown.status, 1);
  assert.match(unknown.stderr, /unknown\.json: candidate 40 of item 1 is an unknown id/);
  assert.is(sensefield(["solve", "-", "--neighbours", "0"], text).status, 2);
});

test("a damaged problem is solved or refused", () =>
  survivesDamage(Buffer.from(text), async (bytes) => {
    const source = decodeText(
      (async function* () {
        yield bytes;
      })(),
      "damaged.json",
    );
    const { probabilities } = await solve(await readProblem(source));
    for (const row of probabilities)
      assertNear(
        row.reduce((sum, value) => sum + value),
        1,
        1e-9,
        "a sum",
      );
  }));

test.run();
