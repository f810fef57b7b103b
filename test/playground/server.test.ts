import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { type IncomingMessage, request, type RequestOptions } from "node:http";
import { dirname } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { sensefield } from "../support/command.js";
import { scratchFile } from "../support/files.js";
import { inCheckout } from "../support/servers.js";
import { usePlayground } from "./driver.js";

const test = suite("the playground's server");

const address = usePlayground(test);

/** Unlike fetch, this sends the path as it is written. */
async function statusOf(options: RequestOptions) {
  const [response] = (await once(request(await address(), options).end(), "response")) as [IncomingMessage];
  return response.resume().statusCode;
}

test("it serves the page, its licences and the data, on loopback", async () => {
  const url = await address();
  assert.is(new URL(url).hostname, "127.0.0.1");
  assert.match(await (await fetch(url)).text(), "<title>sensefield playground</title>");
  assert.match(await (await fetch(`${url}licences.txt`)).text(), "@patdx/kuromoji");
  const served = await (await fetch(`${url}data/topics.pack`)).arrayBuffer();
  assert.ok(readFileSync(inCheckout("build/data/topics.pack")).equals(new Uint8Array(served)));
});

test("it serves nothing else, and outlives odd requests", async () => {
  const outside = ["/../../package.json", "/data/../js/index.js", "/%2e%2e/js/index.js", "/js/index.js"];
  for (const path of [...outside, "/data/", "/%", "/__proto__"])
    assert.is(await statusOf({ path }), 404, path);
  assert.is(await statusOf({ method: "PUT" }), 405);
  assert.is(await statusOf({ headers: { range: "bytes=9-2" } }), 200);
});

test("a port in use is named", async () => {
  const { status, stderr } = sensefield(["playground", "--port", new URL(await address()).port]);
  assert.is(status, 1);
  assert.match(stderr, /port \d+ is in use; choose another with --port/);
});

test("--export leaves an existing folder as it was", () => {
  const folder = dirname(scratchFile("index.html", "mine"));
  const { status, stderr } = sensefield(["playground", "--export", folder]);
  assert.is(status, 1);
  assert.match(stderr, "already exists");
  assert.equal(readdirSync(folder), ["index.html"]);
});

test.run();
