import { gzipSync } from "node:zlib";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { lines, wholeText } from "#internal/formats/text-source.js";
import { openText } from "#internal/node/input.js";
import { scratchFile, scratchFolder } from "../support/files.js";
import { refuses } from "../support/refusal.js";

const test = suite("reading text");
const text = "café ’\n糸 🧵\n";
const read = (content, encoding?) => wholeText(openText(scratchFile("in.txt", content), { encoding }));

test("byte-order marks, UTF-16 and gzip give the same text", async () => {
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const saved of [
    text,
    `\ufeff${text}`,
    utf16,
    Buffer.from(utf16).swap16(),
    gzipSync(text),
    gzipSync(utf16),
  ]) {
    assert.is(await read(saved), text);
  }
});

test("a legacy encoding needs the option, and the message says so", async () => {
  const shiftJis = Uint8Array.of(0x61, 0x0a, 0x8e, 0x85);
  assert.is(await read(shiftJis, "shift_jis"), "a\n糸");
  assert.is(await read(Uint8Array.of(0x92, 0xe9), "windows-1252"), "’é");
  await refuses(() => read(shiftJis), /in\.txt:2: .*--encoding/);
  await refuses(() => read(Buffer.from("plain", "utf16le")), /NUL.*--encoding utf-16le/);
});

test("a missing file, a folder and a cut gzip are named", async () => {
  await refuses(() => wholeText(openText("absent.txt")), /^absent\.txt: no such file/);
  await refuses(() => wholeText(openText(scratchFolder())), /folder/);
  await refuses(() => read(gzipSync(text).subarray(0, 20)), /in\.txt: the gzip data is truncated/);
});

test("lines end in LF, CRLF or CR, wherever the chunks are cut", async () => {
  const saved = "a\r\nb\rc\n\nd";
  for (let cut = 0; cut <= saved.length; cut++) {
    const found = [];
    for await (const line of lines({ name: "in", chunks: [saved.slice(0, cut), saved.slice(cut)] })) {
      found.push(`${line.number}${line.text}`);
    }
    assert.equal(found, ["1a", "2b", "3c", "4", "5d"]);
  }
});

test.run();
