import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTagger } from "sensefield";
import { readTopicRows, trainTopicModel } from "sensefield/topics";
import sirv from "sirv";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { useBrowser } from "../support/browsers.js";
import { sensefield } from "../support/command.js";
import { scratchFile, scratchFolder } from "../support/files.js";
import { inCheckout, serve } from "../support/servers.js";
import { downloaded, openView, usePlayground } from "./driver.js";

const test = suite("the playground, in Chromium");
const browser = useBrowser(test, "Chromium");

const address = usePlayground(test);

/** Whatever a page threw, logged as an error, or asked of another origin. */
let faults: string[] = [];
test.before.each(() => void (faults = []));

async function open(name: string, site?: string) {
  const url = site ?? (await address());
  const page = await browser.newPage();
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().includes(url) || faults.push(request.url()));
  await page.setViewport({ width: 1200, height: 900 });
  return { page, view: await openView(page, url, name) };
}

const SELECTED = ".word[aria-current] > span";

browser.test("English: choosing a word, by click or key, shows its senses and its supporters", async () => {
  const { page, view } = await open("english");
  assert.is(await view.text(SELECTED), "bank");
  assert.match(await view.text(".ranking li"), "sloping land");
  assert.match(await view.text(".reasons"), "river");
  await view.click(".word");
  assert.match(await view.text(".detail h2"), /^duck/);
  await page.keyboard.press("ArrowRight");
  assert.match(await view.text(".detail h2"), /^sleep/);
  await page.keyboard.press("End");
  assert.is(await view.text(".word:focus > span"), "herons");
  await page.keyboard.press("Tab");
  assert.equal(await view.texts(".word:focus"), []);
  await view.click(".examples button:nth-child(2)");
  assert.is(await view.text(SELECTED), "bass");
  assert.equal(faults, []);
});

browser.test("English: a pin moves other words, and the download is what the API gives", async () => {
  const { page, view } = await open("english");
  const text = "The article was about a virus and a worm.";
  await view.paste(text);
  await view.click('.word[aria-label^="virus"]');
  await page.focus('.pin[value="virus%1:10:00::"]');
  await page.keyboard.press("Enter");
  await view.settled();
  assert.equal(await view.texts(".word.pinned > span"), ["virus"]);
  assert.ok((await view.texts(".word.changed > span")).includes("worm"));
  assert.is(await view.text(".pin:focus"), "Pinned");

  const pins = [{ offset: text.indexOf("virus"), sense: "virus%1:10:00::" }];
  for (const preset of ["paper", "first-sense", "default"] as const) {
    await page.select("select", preset);
    await view.settled();
    const saved = JSON.parse(await downloaded(page, () => view.click(".download")));
    const expected = (await createTagger({ preset })).tag(text, { pins, explain: true });
    assert.equal(saved, JSON.parse(JSON.stringify(expected)));
  }
  await view.click(".unpin");
  assert.equal(await view.texts(".word.pinned"), []);
  assert.equal(faults, []);
});

browser.test("English: text stays text, and a refusal replaces the last answer", async () => {
  const { page, view } = await open("english");
  await view.paste('The <b>bold</b> dog &amp; the <img src="x"> cat sat on the constructor.');
  assert.equal(await view.texts(".marked :is(b, img)"), []);
  assert.match(await view.text(".marked"), "&amp");
  for (const [text, message] of [
    ["今日は天気がとても良いので、公園へ散歩に行きました。", /English/],
    ["word ".repeat(20_000), /at most 20000/],
  ] as const) {
    await view.paste(text);
    assert.match(await view.text(".status"), message);
    assert.equal(await view.texts(".word, .ranking"), []);
  }
  await view.paste("");
  await page.type("#english-text", "The dog barked.");
  await page.waitForSelector('.word[aria-label^="barked"]');
  assert.equal(await view.texts(".word > span"), ["dog", "barked"]);
  assert.is(page.workers().length, 1);
  assert.equal(faults, []);
});

browser.test("Japanese: topics come from the dictionary, or from a model that the user opens", async () => {
  const { page, view } = await open("japanese");
  assert.equal(await view.texts('.word[aria-label^="ドライバー"] > small'), ["自動車", "工具", "ゴルフ"]);
  assert.match(await view.text(".ranking li .chips"), "運転");

  const rows = await readTopicRows(readFileSync(inCheckout("examples/topics/train.tsv")));
  for (const [file, message] of [
    [scratchFile("notes.txt", "no model"), /notes\.txt: not a sensefield/],
    [scratchFile("my.model", await trainTopicModel(rows)), /from my\.model/],
  ] as const) {
    const [chooser] = await Promise.all([page.waitForFileChooser(), page.click(".open-model")]);
    await chooser.accept([file]);
    await view.settled();
    assert.match(await view.text(".status"), message);
  }
  assert.match(await view.text(".detail h2"), "from the model");
  await view.click(".close-model");
  assert.match(await view.text(".detail h2"), "from the dictionary");
  assert.equal(faults, []);
});

browser.test("the solver: the slider steps through the updates, and the likelihood rises", async () => {
  const { page, view } = await open("solver");
  const contours = () => page.$eval('.density [aria-label="contour"]', ({ innerHTML }) => innerHTML);
  const likelihood = async () => Number(await view.text(".log-likelihood"));
  assert.ok((await view.texts(".answers > span")).every((answer) => answer.endsWith("undecided")));
  const [firstContours, firstLikelihood] = [await contours(), await likelihood()];
  await page.focus("#update");
  await page.keyboard.press("ArrowRight");
  assert.is(await view.text(".update"), "1");
  assert.is.not(await contours(), firstContours);
  assert.ok((await likelihood()) > firstLikelihood);

  await view.click(".examples button:nth-child(2)");
  await page.focus("#update");
  await page.keyboard.press("End");
  const senses = (await view.texts(".answers > span")).map((answer) => Number(answer.split(" ")[1]));
  assert.equal(senses, [0.2, 0.55, 0.75, 1.2, 1.45, 1.9, 2.15, 2.55], "the senses on the slope");
  assert.equal(faults, []);
});

browser.test("the exported files work in a subfolder of a plain host, at a phone's width", async () => {
  const root = scratchFolder();
  assert.is(sensefield(["playground", "--export", join(root, "demo")]).status, 0);
  const lexiconPath = join(root, "demo/data/lexicon.pack");
  const lexicon = readFileSync(lexiconPath);
  writeFileSync(lexiconPath, "<!doctype html>");
  const url = `${await serve(sirv(root, { dev: true }))}demo/`;

  const { page, view } = await open("english", url);
  assert.match(await view.text(".status"), `${url}data/lexicon.pack: expected a data file`);
  writeFileSync(lexiconPath, lexicon);
  const watch =
    'new MutationObserver(() => (window.sawBar ||= !!document.querySelector(".status progress")))';
  await page.evaluate(`${watch}.observe(document.body, { childList: true, subtree: true })`);
  await view.click(".status button");
  assert.ok(await page.evaluate("window.sawBar"), "it shows that it is loading");
  await view.paste(`The dog saw a ${"z".repeat(80)} bark.`);

  await page.setViewport({ width: 320, height: 640 });
  for (const name of ["english", "japanese", "solver"]) {
    assert.match(await (await openView(page, url, name)).text(".status"), /^\d+ words/);
    assert.is(await page.evaluate("document.documentElement.scrollWidth"), 320, name);
  }
  assert.equal(faults, []);
});

test.run();
