import { spawnSync } from "node:child_process";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { commandPath, sensefield } from "../support/command.js";
import { scratchFile } from "../support/files.js";
import { needing } from "../support/needs.js";

const test = suite("every command");
const withShell = needing(test, "a Unix shell", process.platform !== "win32");

/** The help of a command and of all those under it. */
function* helpsOf(command: string[]) {
  const { status, stdout } = sensefield([...command, "--help"]);
  assert.is(status, 0);
  yield { name: ["sensefield", ...command].join(" "), help: stdout };
  const listed = /^Commands:\n([^]*?)\n\n/m.exec(stdout)?.[1] ?? "";
  for (const [, name] of listed.matchAll(/^ {2}(?!help)([a-z-]+)/gm)) yield* helpsOf([...command, name]);
}

test("its help has an example", () => {
  const helps = [...helpsOf([])];
  assert.ok(helps.length > 20);
  for (const { name, help } of helps) assert.match(help, /\nExamples?:\n[^]*sensefield /, name);
});

test("a mistyped command or flag is bad usage", () => {
  for (const args of [
    [],
    ["tagg"],
    ["tag", "--fromat", "json"],
    ["topic", "trian"],
    ["tag", "--jobs", "0"],
  ]) {
    const { status, stdout } = sensefield(args);
    assert.equal([status, stdout], [2, ""], args.join(" "));
  }
});

test("an unreadable file is bad input, and is named without a stack trace", () => {
  const output = scratchFile("out");
  const readers = [
    ["tag"],
    ["solve"],
    ["thesaurus", "-o", output],
    ["vectors", "train", "-o", output],
    ["topic", "tag"],
    ["score", scratchFile("answers.key", "d.1 bank%1:14:00::\n")],
  ];
  const missing = scratchFile("missing.txt");
  const binary = scratchFile("binary.txt", Uint8Array.of(0x89, 0x50, 0, 0xff));
  const cut = scratchFile("cut.txt.gz", gzipSync("d.1 bank%1:14:00::\n").subarray(0, 16));
  for (const reader of readers) {
    for (const path of [missing, dirname(missing), binary, cut]) {
      const { status, stderr } = sensefield([...reader, path]);
      assert.is(status, 1, `${reader[0]} ${path}`);
      assert.ok(stderr.startsWith(`sensefield: ${path}`) && !stderr.includes("    at "), stderr);
    }
  }
});

test("a JSON Lines record with an invalid byte is reported, and the others are kept", () => {
  const record = (id: number, text: string) => Buffer.from(`${JSON.stringify({ id, text })}\n`, "latin1");
  const input = Buffer.concat([
    record(1, "a dog"),
    record(2, "a café"),
    record(3, "a cat"),
    record(4, "naïve"),
  ]);
  for (const command of [["tag"], ["topic", "tag"]]) {
    const { status, stdout, stderr } = sensefield(
      [...command, "--input", "jsonl", "--format", "jsonl"],
      input,
    );
    assert.equal(
      [
        status,
        stdout
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line).id),
      ],
      [1, [1, 3]],
    );
    assert.match(stderr, /input:2: .*--encoding[^]*input:4: /);
  }
});

withShell("a closed pipe ends it quietly", () => {
  const input = scratchFile("long.txt", "The crane lifted the beam. ".repeat(5000));
  const script = 'set -o pipefail; "$0" "$1" tag "$2" | head -1';
  const { status, stderr } = spawnSync("bash", ["-c", script, process.execPath, commandPath, input], {
    encoding: "utf8",
  });
  assert.equal([status, stderr], [0, ""]);
});

test.run();
