// Runs the `sh` and `js` blocks of the README and of docs/. A `text` block right after one is its output, in
// which a line `...` stands for any lines. Blocks fenced as `bash` or `ts` need outside data or never end.

import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { commandPath } from "./support/command.js";
import { scratchFolder } from "./support/files.js";
import { needing } from "./support/needs.js";

const test = suite("the manual");
const withShell = needing(test, "a Unix shell", process.platform !== "win32");
const root = fileURLToPath(new URL("..", import.meta.url));
const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const textOf = (page: string) => readFileSync(join(root, page), "utf8");

function examplesOf(page: string) {
  const blocks = textOf(page).matchAll(/^```(\w*)\n([^]*?)^```\n(?:\n```text\n([^]*?)^```\n)?/gm);
  return [...blocks]
    .filter(([, language]) => language === "sh" || language === "js")
    .map(([, language, code, output]) => ({ language, code, output }));
}

/** A folder in which the package is installed and examples/ is at hand. */
function usersFolder() {
  const folder = scratchFolder();
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(root, join(folder, "node_modules/sensefield"));
  symlinkSync(commandPath, join(folder, "node_modules/.bin/sensefield"));
  writeFileSync(join(folder, "package.json"), "{}");
  cpSync(join(root, "examples"), join(folder, "examples"), { recursive: true });
  return folder;
}

function patternOf(output: string) {
  const escaped = (line: string) => line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const lines = output.trimEnd().split("\n");
  return new RegExp(
    `^${lines.map((line) => (line === "..." ? "(?:.*\\n)*" : `${escaped(line)} *\\n`)).join("")}$`,
  );
}

for (const page of pages.filter((page) => examplesOf(page).length > 0)) {
  withShell(`the examples of ${page} work`, () => {
    const cwd = usersFolder();
    // uvu turns colour on for all that it starts.
    const env = {
      ...process.env,
      FORCE_COLOR: undefined,
      PATH: `${join(cwd, "node_modules/.bin")}${delimiter}${process.env.PATH}`,
    };
    for (const { language, code, output } of examplesOf(page)) {
      // The package is built already, or this test could not run.
      const script = code.replace(/^npm ci && /, "");
      const [program, ...args] =
        language === "sh" ? ["bash", "-ec", script] : [process.execPath, "--input-type=module", "-e", code];
      const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, input: "", encoding: "utf8" });
      assert.is(status, 0, `${code}\n${stderr}`);
      if (output) assert.ok(patternOf(output).test(stdout), `${code}\nprinted\n${stdout}`);
    }
  });
}

test("every link leads to a file, and to a heading if it names one", () => {
  const anchorOf = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
  for (const page of pages) {
    for (const [link, path, anchor] of textOf(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(join(root, target)), `${page}: ${link}`);
      if (!anchor) continue;
      const anchors = [...textOf(target).matchAll(/^#+ (.*)$/gm)].map(([, heading]) => anchorOf(heading));
      assert.ok(anchors.includes(anchor), `${page}: ${link}`);
    }
  }
});

test.run();
