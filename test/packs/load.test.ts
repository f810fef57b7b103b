import type { RequestListener } from "node:http";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { type DataOptions, loadData, type LoadProgress } from "#internal/packs/load.js";
import { writePack } from "#internal/packs/pack.js";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { scratchFile } from "../support/files.js";
import { refuses } from "../support/refusal.js";
import { serve } from "../support/servers.js";

const test = suite("loading data");

const values = Uint32Array.from({ length: 200_000 }, (_, at) => at * at);
const format = { kind: "test", version: 1, sections: { values: Uint32Array } };
const pack = Buffer.from(writePack(format, { meta: {}, sections: { values } }));
const gzipped = gzipSync(pack);

/** As in a bundle with no import.meta. */
const nowhere = () => new URL("a.pack", undefined);
const load = (options: DataOptions) => loadData("a.pack", nowhere, options);
const download = async (listener: RequestListener) => load({ data: await serve(listener) });

const SERVERS = {
  "as it is": { body: pack, total: pack.length, headers: {} },
  "gzipped, for the loader to unpack": { body: gzipped, total: gzipped.length, headers: {} },
  "gzipped, for the browser to unpack": {
    body: gzipped,
    total: pack.length,
    headers: { "content-encoding": "gzip" },
  },
};

for (const [how, { body, total, headers }] of Object.entries(SERVERS)) {
  test(`a file that is served ${how} arrives whole, with progress toward the right total`, async () => {
    const data = await serve((_, response) => {
      response.writeHead(200, { ...headers, "content-length": body.length }).end(body);
    });
    const reports: LoadProgress[] = [];
    assert.ok(pack.equals(await load({ data, onProgress: (report) => reports.push(report) })));
    assert.ok(reports.length > 2);
    assert.ok(
      reports.every((report, at) => report.total === total && report.loaded > (reports[at - 1]?.loaded ?? 0)),
    );
    assert.equal(reports.at(-1), { file: "a.pack", loaded: total, total });
  });
}

test("a folder is a path, a file: URL or a base URL, with or without its last slash", async () => {
  const folder = dirname(scratchFile("a.pack", pack));
  const site = await serve(({ url }, response) => response.end(url === "/packs/a.pack" ? pack : ""));
  for (const data of [folder, pathToFileURL(folder), `${site}packs`, new URL(`${site}packs/`)]) {
    assert.ok(pack.equals(await load({ data })));
  }
});

test("bytes may be a Uint8Array or an ArrayBuffer, gzipped or not", async () => {
  for (const bytes of [pack, gzipped, new Uint8Array(pack).buffer]) {
    assert.ok(pack.equals(await load({ data: { "a.pack": bytes } })));
  }
});

test("a wrong path that is answered with index.html names the URL and what came back", async () => {
  for (const padding of ["", " ".repeat(500)]) {
    await refuses(
      () =>
        download((_, response) =>
          response.setHeader("content-type", "text/html").end(`<!doctype html>${padding}`),
        ),
      /^http:\/\/127\.0\.0\.1:\d+\/a\.pack: .*text\/html that begins "<!doctype html>.*"data" option/,
    );
  }
});

test("a missing, empty, broken-off or damaged download names its URL", async () => {
  await refuses(
    () => download((_, response) => response.writeHead(404).end()),
    /\d\/a\.pack: .*404 Not Found/,
  );
  await refuses(
    () => download((_, response) => response.writeHead(204).end()),
    /\d\/a\.pack: .*sent nothing/,
  );
  await refuses(() => download((request) => request.socket.destroy()), /\d\/a\.pack: the download failed/);
  await refuses(
    () => download((_, response) => response.write(pack.subarray(0, 999), () => response.destroy())),
    /\d\/a\.pack: the download failed/,
  );
  await refuses(
    () => download((_, response) => response.end(gzipped.subarray(0, 999))),
    /\d\/a\.pack: .*truncated/,
  );
});

test("data of the wrong shape is refused, and not passed over", async () => {
  for (const data of [pack, new Map([["a.pack", pack]]), null, 1]) {
    await refuses(() => load({ data: data as never }), /"data" must be/);
  }
  await refuses(() => load({ data: { "a.pack": "a.pack" as never } }), /a\.pack: .*Uint8Array/);
});

test("a bundle that cannot find the packaged file says which option to set", async () => {
  await refuses(() => load({}), /a\.pack: .*"data" option/);
});

test.run();
