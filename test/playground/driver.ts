import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import type { Test } from "uvu";
import { commandPath } from "../support/command.js";
import { scratchFolder } from "../support/files.js";
import { startServer } from "../support/servers.js";

/** Gives the address of `sensefield playground`, which starts at the first call and stops with the suite. */
export function usePlayground(test: Test) {
  let server: ReturnType<typeof startServer> | undefined;
  test.after(() => server?.then(({ stop }) => stop()).catch(() => {}));
  return async () => (await (server ??= startServer([commandPath, "playground", "--port", "0"]))).url;
}

/** Works one view of the playground. Selectors are within that view. */
export async function openView(page: Page, url: string, name: string) {
  const view = `#${name}-view`;
  const settled = () => page.waitForSelector(`${view}:is([data-state=done], [data-state=failed])`);
  await page.goto(`${url}#${name}`);
  await settled();
  const texts = (selector: string) =>
    page.$$eval(`${view} ${selector}`, (found) => found.map(({ textContent }) => textContent));
  return {
    settled,
    texts,
    text: async (selector: string) => (await texts(selector))[0],
    async click(selector: string) {
      await page.click(`${view} ${selector}`);
      await settled();
    },
    async paste(text: string) {
      await page.$eval(
        `${view} textarea`,
        (box, value) => Object.assign(box, { value }).dispatchEvent(new Event("input")),
        text,
      );
      await settled();
    },
  };
}

/** The text of the file that Chromium saves after `click`. */
export async function downloaded(page: Page, click: () => Promise<void>) {
  const downloadPath = scratchFolder();
  const session = await page.browser().target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", {
    behavior: "allowAndName",
    downloadPath,
    eventsEnabled: true,
  });
  const name = new Promise<string>((resolve, reject) => {
    setTimeout(() => reject(new Error("nothing was downloaded")), page.getDefaultTimeout()).unref();
    session.on("Browser.downloadProgress", ({ state, guid }) => state === "completed" && resolve(guid));
  });
  await click();
  return readFileSync(join(downloadPath, await name), "utf8");
}
