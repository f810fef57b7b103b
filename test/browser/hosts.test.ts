import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { solve } from "sensefield/solver";
import sirv from "sirv";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { useBrowser } from "../support/browsers.js";
import { fixture } from "../support/files.js";
import { inCheckout, serve } from "../support/servers.js";
import { bundled, serveSite } from "../support/sites.js";

const problem = readFileSync(fixture("solver/five-words.json"), "utf8");

function bundledScript(contents: string, format: "esm" | "iife" = "esm") {
  return bundled({ stdin: { contents, resolveDir: inCheckout("") }, format, logLevel: "error" });
}

/** A page whose own script, and so not the test's driver, is what the policy applies to. */
const STRICT_PAGE = `
  import { solve } from "sensefield/solver";
  const show = (id, result) =>
    document.body.append(Object.assign(document.createElement("p"), { id, textContent: result }));
  const attempt = (options) => solve(${problem}, options).then(JSON.stringify, String);
  show("embedded", await attempt({}));
  new Worker("/compile.js").onmessage = async ({ data: wasm }) => show("given", await attempt({ wasm }));`;

for (const engine of ["Chromium", "Firefox"] as const) {
  const test = suite(`hosts, in ${engine}`);
  const browser = useBrowser(test, engine);

  browser.test("a strict content policy is named, and a module that gets past it is used", async () => {
    const folder = await bundledScript(STRICT_PAGE);
    writeFileSync(
      join(folder, "index.html"),
      '<!doctype html><script type="module" src="stdin.js"></script>',
    );
    // A worker has a policy of its own: here, none.
    const compile =
      'WebAssembly.compileStreaming(fetch("/wasm/sensefield.wasm")).then((m) => postMessage(m));';
    writeFileSync(join(folder, "compile.js"), compile);
    const url = await serveSite(folder, (response, path) => {
      if (path === "/") response.setHeader("content-security-policy", "default-src 'self'");
    });
    const page = await browser.newPage();
    await page.goto(url);
    const shown = async (id: string) => (await page.waitForSelector(id))!.evaluate((p) => p.textContent);
    assert.match(await shown("#embedded"), /'wasm-unsafe-eval'.*"wasm" option/);
    // Under such a policy, Firefox lets no compiled module into the page at all.
    if (engine === "Firefox") return;
    assert.is(await shown("#given"), JSON.stringify(await solve(JSON.parse(problem))));
  });

  browser.test(
    "data loads whether or not the server unpacks .gz, and index.html is told from data",
    async () => {
      const script = `
      import { createTopicTagger } from "sensefield/topics";
      globalThis.firstTopic = (data) => createTopicTagger({ data }).then(
        (tagger) => tagger.tag("ドライバーでネジを締めた。").words[0].topics[0].topic,
        (error) => error.message,
      );`;
      // A classic script has no import.meta, which must not matter when the caller says where the data is.
      const folder = await bundledScript(script, "iife");
      writeFileSync(join(folder, "index.html"), '<!doctype html><script src="stdin.js"></script>');
      const site = sirv(folder, { single: true, ignores: false });
      const url = await serve((request, response) => {
        const [, how, file] = request.url!.split("/");
        if (how !== "labelled" && how !== "plain") return site(request, response);
        if (how === "labelled" && file.endsWith(".gz")) response.setHeader("content-encoding", "gzip");
        response.end(readFileSync(inCheckout(`build/data/${file}`)));
      });
      const page = await browser.newPage();
      await page.goto(url);
      assert.is(await page.evaluate('firstTopic("/labelled")'), "工具");
      assert.is(await page.evaluate('firstTopic("plain/")'), "工具");
      const refusal = (await page.evaluate('firstTopic("/wrong")')) as string;
      assert.match(refusal, /^\/wrong\/\w+\.pack.*text\/html.*<!doctype html>/);
    },
  );

  browser.test("the example page tags its sentence", async () => {
    const folder = await bundled({ entryPoints: ["examples/browser/main.js"] });
    cpSync(inCheckout("examples/browser/index.html"), join(folder, "index.html"));
    const page = await browser.newPage();
    await page.goto(await serveSite(folder));
    await page.waitForFunction('!document.querySelector("pre").textContent.startsWith("Loading")');
    assert.match(await page.$eval("pre", ({ textContent }) => textContent), /^bank: sloping land/m);
  });

  test.run();
}
