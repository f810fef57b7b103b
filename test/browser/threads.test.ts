import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { solve } from "sensefield/solver";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { useBrowser } from "../support/browsers.js";
import { inCheckout } from "../support/servers.js";
import { bundled, serveSite } from "../support/sites.js";

/** Large enough for threads. It is also run as text, in the page. */
const PROBLEM = `({
  items: Array.from({ length: 20000 }, (_, at) => ({ candidates: [0, 1], prior: [1 + (at % 7), 4] })),
  contextDistance: { vectors: Array.from({ length: 20000 }, (_, at) => new Float32Array(56).map((_, axis) => (at * at) % (9001 + 2 * axis))) },
  senseDistance: [[0, 1], [1, 0]],
})`;
const OPTIONS = { neighbours: 12, maxIterations: 40, tolerance: 0 };

const PAGE = `
  import { solve } from "sensefield/solver";
  let [results, sharers] = [0, 0];
  globalThis.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", () => results++);
    }
    postMessage(message, transfer) {
      sharers += "memory" in message;
      super.postMessage(message, transfer);
    }
  };
  const { logLikelihood } = await solve(${PROBLEM}, { ...${JSON.stringify(OPTIONS)}, jobs: 2 });
  document.body.append(Object.assign(document.createElement("p"), { textContent: [logLikelihood, results > 0, sharers] }));`;

const HOSTS: [string, Record<string, string>, boolean][] = [
  ["an ordinary page", {}, true],
  [
    "an isolated page",
    { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" },
    true,
  ],
  ["a page that forbids them", { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" }, false],
];

for (const engine of ["Chromium", "Firefox"] as const) {
  const test = suite(`the solver's threads, in ${engine}`);
  const browser = useBrowser(test, engine);

  for (const [host, headers, hasThreads] of HOSTS) {
    browser.test(`${host} gets the bits of one thread in Node`, async () => {
      const folder = await bundled({ stdin: { contents: PAGE, resolveDir: inCheckout("") } });
      writeFileSync(
        join(folder, "index.html"),
        '<!doctype html><script type="module" src="stdin.js"></script>',
      );
      const page = await browser.newPage();
      await page.goto(
        await serveSite(folder, (response) =>
          Object.entries(headers).forEach(([name, value]) => response.setHeader(name, value)),
        ),
      );
      const shown = await (await page.waitForSelector("p"))!.evaluate((p) => p.textContent);
      const { logLikelihood } = await solve(eval(PROBLEM), { ...OPTIONS, jobs: 1 });
      assert.is(shown, `${logLikelihood},${hasThreads},${Number(host.includes("isolated"))}`);
    });
  }

  test.run();
}
