import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { useBrowser } from "../support/browsers.js";
import { needingData } from "../support/needs.js";
import { bundled, serveSite } from "../support/sites.js";
import { DATA_JOBS, OWN_JOBS } from "./jobs.js";
import { type Job, runJob } from "./workloads.js";

let site: Promise<{ folder: string; url: string }> | undefined;
const fromNode = new Map<string, { file: string; result: string }>();

async function startSite() {
  const folder = await bundled({ entryPoints: ["test/browser/realm.ts"] });
  return { folder, url: await serveSite(folder) };
}

/** Node's result, and the file from which a browser fetches the same job. */
async function prepare(title: string, makeJob: () => Job, folder: string) {
  const known = fromNode.get(title);
  if (known) return known;
  const json = JSON.stringify(makeJob());
  const prepared = { file: `job-${fromNode.size}.json`, result: await runJob(JSON.parse(json)) };
  writeFileSync(join(folder, prepared.file), json);
  fromNode.set(title, prepared);
  return prepared;
}

/** Shows only the first difference, since a diff of the whole would take minutes. */
function assertSameText(actual: string, expected: string, where: string) {
  if (actual === expected) return;
  let at = 0;
  while (actual[at] === expected[at]) at++;
  const [found, wanted] = [actual, expected].map((text) => text.slice(Math.max(0, at - 100), at + 100));
  assert.is(found, wanted, `${where} differs from Node at character ${at}`);
}

for (const engine of ["Chromium", "Firefox"] as const) {
  const test = suite(`the same bits in ${engine} as in Node`);
  const browser = useBrowser(test, engine);

  for (const [title, makeJob] of Object.entries({ ...OWN_JOBS, ...DATA_JOBS })) {
    const add = title in DATA_JOBS && browser.isPresent ? needingData(test) : browser.test;
    add(title, async () => {
      const { folder, url } = await (site ??= startSite());
      const { file, result } = await prepare(title, makeJob, folder);
      assert.ok(new Set(result.match(/0\.\d{7,}/g)).size > 20, "the result has many unrounded numbers");
      const page = await browser.newPage();
      await page.goto(url);
      for (const where of ["onThisThread", "inWorker"]) {
        const actual = await page.evaluate(`import("/realm.js").then((realm) => realm.${where}("/${file}"))`);
        assertSameText(actual as string, result, where);
      }
    });
  }

  test.run();
}
