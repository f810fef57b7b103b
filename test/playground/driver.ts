import type { Page } from "puppeteer-core";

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
