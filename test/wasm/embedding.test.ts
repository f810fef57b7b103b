import { suite } from "uvu";
import * as assert from "uvu/assert";
import { embed, embeddedBytes } from "#internal/wasm/embedding.js";

const test = suite("a module as text");

test("every byte comes back, from printable ASCII", () => {
  const bytes = Uint8Array.from({ length: 512 }, (_, at) => (at < 256 ? at : 511 - at));
  assert.match(embed(bytes), /^[#-~]+$/);
  assert.equal(embeddedBytes(embed(bytes)), bytes);
});

test.run();
