import { createTagger } from "sensefield";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { compileThesaurus } from "#internal/context/thesaurus/compile.js";
import { TripleCounter } from "#internal/context/thesaurus/counts.js";
import { hasJapanese } from "#internal/language/identify.js";
import { sensefield } from "../support/command.js";
import { scratchFile } from "../support/files.js";
import { refuses } from "../support/refusal.js";

const test = suite("the check of language");
const options = { preset: "first-sense" } as const;
const tagger = await createTagger(options);
const danish = "Jeg har ikke tid i dag, men vi kan ses i morgen.";
const english = "The fishermen mended their nets on the quay before the tide came in. ";

test("another language is refused, as text or as tokens", async () => {
  await refuses(() => tagger.tag("ゴルフ場で新しいドライバーを試した。"), /not English.*Japanese/);
  const others = [
    danish,
    "Le chat mange la souris.",
    "Les plantes exotiques menacent les arbres indigènes, et on a peur pour la nature.",
    "Der Hund schläft in dem Garten und die Katze will spielen.",
    "El perro come carne en la casa.",
    "Собака спит в саду.",
    "我今天去银行取钱。",
    "Koira nukkuu puutarhassa ja kissa juo maitoa keittiössä.",
    "Sina muda leo lakini tunaweza kuonana kesho asubuhi kwa sababu mimi na kaka yangu tuko sokoni hadi jioni.",
    english + `${danish} `.repeat(200),
    danish.split(/ |(?=[,.])/),
  ];
  for (const text of others) await refuses(() => tagger.tag(text), /not English/);
});

test("English that is short, technical or mixed with foreign words is tagged", () => {
  const texts = [
    "UN envoy visits EU",
    "Take 5 mg per kg per day.",
    "Used van, low mpg",
    "im so tired lol",
    "brb gonna grab smth 2 eat",
    "de la soul",
    "Start apixaban; stop rivaroxaban, dabigatran, edoxaban, clopidogrel, ticagrelor, prasugrel.",
    "apixaban\nrivaroxaban\ndabigatran\nedoxaban\nclopidogrel\nticagrelor\nprasugrel\n".repeat(4),
    "penne alla vodka, chili con carne, pico de gallo, creme brulee, cafe au lait",
    "Juan Martin del Potro beats Roberto Bautista Agut",
    "We ate 寿司 in 東京都新宿区 with friends.",
    "Charles de Gaulle visited La Paz",
    "She said c'est la vie and left.",
    "zorblax frobnitz quux",
    "Quercus robur grows near Fagus sylvatica",
    "59 ℃, 33 µm, 26 ㎡, № 87 on the dial",
    `${danish} `.repeat(10) + english.repeat(50),
  ];
  for (const text of texts) assert.ok(tagger.tag(text).words.length > 0, text);
});

test("lang turns the check off", async () => {
  assert.ok((await createTagger({ ...options, lang: "en" })).tag(danish).words.length > 0);
  await refuses(() => createTagger({ lang: "tlh" as "en" }), /lang/);
  const file = scratchFile("da.txt", danish);
  assert.is(sensefield(["tag", file, "--preset", "first-sense", "--lang", "en"]).status, 0);
  const build = ["thesaurus", file, "-o", `${file}.thesaurus`];
  assert.match(sensefield(build).stderr, /da\.txt: the text is not English/);
  assert.not.match(sensefield([...build, "--lang", "en"]).stderr, /English/);
});

test("vectors that would have no effect on English are refused", async () => {
  for (const words of [["猫", "犬", "1", "a"], ["dog_NOUN", "cat_NOUN"], ["/c/en/dog"]]) {
    const vectors = { words, dimensions: 1, values: new Float32Array(words.length).fill(1) };
    await refuses(() => createTagger({ vectors }), /vectors are not for English/);
  }
});

test("so is a thesaurus of another language", async () => {
  const counter = new TripleCounter();
  const count = (verb: string, noun: string) =>
    counter.count({ lemma: verb, pos: "verb" }, "obj", { lemma: noun, pos: "noun" });
  for (const noun of ["猫", "犬"]) count("飼う", noun);
  for (const noun of ["本", "雑誌"]) count("読む", noun);
  const thesaurus = compileThesaurus(counter.list(), 1);
  for (const preset of ["default", "paper"] as const)
    await refuses(() => createTagger({ preset, thesaurus }), /thesaurus is not for English/);
});

test("Chinese is not Japanese, but a heading in kanji is", () => {
  for (const text of [
    "我今天去银行取钱。",
    "我今天去銀行領錢，然後回家做飯。",
    "我喜欢打篮球",
    "The bank",
    "은행에 갔다",
  ])
    assert.not.ok(hasJapanese(text), text);
  for (const text of ["銀行へ行く", "東京都知事選挙", "野球", "株価急落", "PCを買った"])
    assert.ok(hasJapanese(text), text);
  const file = scratchFile("zh.txt", "我今天去銀行領錢，然後回家做飯。");
  assert.match(sensefield(["topic", "tag", file]).stderr, /zh\.txt: this is not Japanese/);
  assert.match(
    sensefield(["vectors", "train", file, "--lang", "ja", "-o", `${file}.vec`]).stderr,
    /not Japanese/,
  );
});

test.run();
