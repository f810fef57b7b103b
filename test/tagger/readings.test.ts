import { suite } from "uvu";
import * as assert from "uvu/assert";
import { createTagger } from "sensefield";
import { loadLexicon } from "#internal/inventory/lexicon.js";
import { loadEnglish } from "#internal/language/english/occurrences.js";
import { logLinearMethod } from "#internal/method/log-linear.js";
import { createDefaultMethod, defaultParts, loadDefaultSources } from "#internal/tagger/default-preset.js";
import { sensefield } from "../support/command.js";
import { scratchFile } from "../support/files.js";

const test = suite("readings and confidence");
const tagger = await createTagger();

const wordOf = (input, text: string, options = {}) =>
  tagger.tag(input, options).words.find((word) => word.text === text)!;

const PROSE =
  "Mr. Baker saw her duck behind the glasses. Police fire tear gas in Phoenix, and he looked up the chimney. " +
  "She made up her mind, called the meeting off and lay down. The colour of the PT's better running shoes faded.";

test("a doubtful class is right, or unsure with the right reading offered", () => {
  const cases = [
    ["She never talks about her past.", "past", "noun"],
    ["That's fine", "fine", "adjective"],
    ["Police fire tear gas", "fire", "verb"],
    ["Book a table.", "Book", "verb"],
  ];
  for (const [text, written, pos] of cases) {
    const word = wordOf(text, written);
    const offered = word.alternatives.find((other) => other.pos === pos);
    assert.ok(word.pos === pos || (word.confidence < 0.7 && offered!.senses.length > 0), text);
  }
});

test("readings and senses are probabilities", () => {
  const total = (list) => list.reduce((sum, { probability }) => sum + probability, 0);
  const { words } = tagger.tag(PROSE);
  assert.ok(words.filter(({ alternatives }) => alternatives.length > 0).length >= 5);
  for (const { text, start, end, confidence, senses, alternatives } of words) {
    assert.ok(confidence >= 0 && confidence <= 1 && confidence > 0 === senses.length > 0, text);
    assert.ok(total(alternatives) <= 1 + 1e-9, text);
    alternatives.forEach((other, at) => {
      assert.ok(other.probability <= (alternatives[at - 1]?.probability ?? 1), text);
      assert.ok(other.senses.length === 0 || Math.abs(total(other.senses) - 1) < 1e-6, text);
      assert.ok(other.start < end && other.end > start, text);
    });
  }
});

test("a pin may choose any reading that is offered", () => {
  for (const word of tagger.tag(PROSE).words) {
    for (const { start, end, lemma, pos, senses } of word.alternatives.filter(
      ({ senses }) => senses.length > 0,
    )) {
      const { words } = tagger.tag(PROSE, { pins: [{ offset: start, sense: senses[0].key }] });
      const pinned = words.find((each) => each.pinned)!;
      assert.equal([pinned.start, pinned.end, pinned.lemma, pinned.pos], [start, end, lemma, pos]);
      assert.equal([pinned.confidence, pinned.alternatives], [1, []]);
    }
  }
});

test("a name has only the senses of named things, and a namesake is doubted", () => {
  const cases = {
    "Harry met Randy.": ["Harry", "Randy"],
    "Mr. Baker told Rose that Apple had hired him.": ["Baker", "Rose", "Apple"],
    "Taylor Swift sang in Phoenix.": ["Taylor", "Swift"],
  };
  for (const [text, names] of Object.entries(cases)) {
    for (const name of names) {
      const { proper, confidence, senses } = wordOf(text, name);
      assert.ok(proper && confidence < 0.3, name);
      for (const { category } of senses) assert.is(category, "noun.person");
    }
  }
  const city = wordOf("Taylor Swift sang in Phoenix.", "Phoenix");
  assert.ok(city.proper && city.senses[0].category === "noun.location" && city.confidence > 0.5);
  assert.ok(wordOf("Kepler found the laws of planetary motion.", "Kepler").confidence > 0.5);
  assert.not.ok(wordOf("The baker sold a rose.", "baker").proper);
});

test("a given PROPN is a name, and a given NOUN is not", () => {
  const [name, noun] = ["PROPN", "NOUN"].map(
    (tag) => tagger.tag([{ text: "Apple", lemma: "Apple", tag }]).words[0],
  );
  assert.equal([name.proper, name.senses, name.confidence], [true, [], 0]);
  assert.equal([noun.proper, noun.senses.length, noun.alternatives], [undefined, 2, []]);
});

test("tokens without tags have readings, and a given class leaves only the lemma open", () => {
  assert.ok(wordOf(["Police", "fire", "rockets"], "fire").alternatives.length > 0);
  const saw = wordOf(["They", "will", { text: "saw", pos: "verb" }, "it", "in", "half"], "saw");
  assert.equal([saw, ...saw.alternatives].map(({ lemma }) => lemma).sort(), ["saw", "see"]);
  assert.ok(saw.alternatives.every(({ pos }) => pos === "verb"));
});

test("one candidate is not certainty", () => {
  const { senses, confidence } = wordOf("Referred to PT", "PT");
  assert.is(senses.length, 1);
  assert.ok(confidence < 0.3);
  assert.ok(wordOf("The enzyme copies the DNA.", "DNA").confidence > 0.8);
});

test("a word whose modern sense WordNet lacks is doubted, unless the context shows the old one", () => {
  for (const [text, word] of [
    ["I'm still learning git.", "git"],
    ["Her tweet got a million likes.", "tweet"],
    ["That account is a bot.", "bot"],
  ])
    assert.ok(wordOf(text, word).confidence < 0.5, word);
  assert.ok(wordOf("A dark cloud brought rain.", "cloud").confidence > 0.5);
});

test("a weak cue does not overturn an everyday sense", () => {
  const cases = [
    ["I picked up my daughter from school.", "picked up", /a lift|collect/],
    ["Your blood's still flowing.", "flowing", /of liquids/],
    ["He sat next to me.", "next", /in space/],
    ["He gave me a book.", "gave", /possession|present/],
  ] as const;
  for (const [text, word, gloss] of cases) assert.match(wordOf(text, word).senses[0].gloss, gloss);
});

test("the rest of the sentence tells an idiom from its words", () => {
  const cases = [
    ["red_tape", "The permit was delayed by red tape.", "Seal the box with red tape."],
    ["cold_feet", "The groom got cold feet.", "She warmed her cold feet by the stove."],
    ["hold_water", "His argument doesn't hold water.", "This vase doesn't hold water because it's cracked."],
  ];
  for (const [entry, ...texts] of cases) {
    const found = texts.map((text) => tagger.tag(text).words.some(({ lemma }) => lemma === entry));
    assert.equal(found, [true, false], entry);
  }
});

test("an entry may be parted by a word that is also a determiner", () => {
  assert.is(wordOf("The flowers cheered her up.", "cheered").lemma, "cheer_up");
  assert.is(wordOf("Why did you bring that up?", "bring").lemma, "bring_up");
});

test("an irregular verb keeps its forms after a prefix or a hyphen", () => {
  assert.is(wordOf("We all overate at the party.", "overate").lemma, "overeat");
  assert.is(wordOf("We bottle-fed the lambs.", "bottle-fed").pos, "verb");
});

test("a British spelling gets the American one's sense, under its own key", () => {
  const cases = [
    ["What colour is your car?", "colour", "color"],
    ["They live in the centre of town.", "centre", "center"],
    ["We organised a party.", "organised", "organized"],
    ["The wall was covered in mould.", "mould", "mold"],
  ];
  for (const [text, british, american] of cases) {
    const [own, usual] = [wordOf(text, british), wordOf(text.replace(british, american), american)];
    assert.is(own.senses[0].synset, usual.senses[0].synset, british);
    assert.ok(own.senses[0].key.startsWith(`${own.lemma}%`) && british.startsWith(own.lemma));
  }
});

test("lookup fills slots and undoes every inflection", () => {
  const lemmas = {
    "lost my temper": "lose_one's_temper",
    "broke Mary's heart": "break_someone's_heart",
    "prided themselves": "pride_oneself",
    "force-fed": "force-feed",
    "goin'": "going",
    spoonsful: "spoonful",
  };
  for (const [query, lemma] of Object.entries(lemmas)) assert.is(tagger.lookup(query)[0]?.lemma, lemma);
  assert.equal([...new Set(tagger.lookup("axes", "noun").map(({ lemma }) => lemma))].sort(), [
    "ax",
    "axe",
    "axis",
  ]);
  assert.equal([...new Set(tagger.lookup("overflown").map(({ lemma }) => lemma))], ["overflow", "overfly"]);
});

test("without counts, no step from raw text reads a count or the order of senses", async () => {
  const answers = async (isReversed: boolean) => {
    const lexicon = await loadLexicon();
    const senses = lexicon.senses.bind(lexicon);
    lexicon.tagCount = () => assert.unreachable("a tag count was read");
    if (isReversed) lexicon.senses = (lemma, pos) => senses(lemma, pos).reverse();
    const words = (await loadEnglish(lexicon, {})).analyse(PROSE, new Map());
    const [decisions] = (await createDefaultMethod(lexicon, { counts: false }, {}))([words], {
      explain: false,
    });
    return words.flatMap(({ lemma, tag, candidates }, at) => {
      const { probabilities, readings = [] } = decisions[at] ?? {};
      return [
        [`${at} ${lemma} ${tag}`, 1],
        ...candidates.map((sense, rank) => [`${at} ${sense}`, probabilities[rank]]),
        ...readings.map(({ probability, coverage }, rank) => [
          `${at} reading ${rank}`,
          probability * coverage,
        ]),
      ];
    });
  };
  const [forward, backward] = [new Map(await answers(false)), new Map(await answers(true))];
  assert.ok(forward.size > 100, "too few answers");
  assert.is(backward.size, forward.size);
  for (const [name, value] of forward)
    assert.ok(Math.abs(value - backward.get(name)) < 1e-3, `${name}: ${value}, ${backward.get(name)}`);
});

test("a further source of evidence can choose the reading", async () => {
  const lexicon = await loadLexicon();
  const parts = defaultParts(await loadDefaultSources(lexicon, {}, {}));
  const verbs = {
    features: ["isVerb"],
    comparable: ["isVerb"],
    measure: ({ senses }, { isVerb }) =>
      senses.forEach((sense, row) => (isVerb[row] = Number(lexicon.pos(lexicon.synset(sense)) === "verb"))),
  };
  const english = await loadEnglish(lexicon, {});
  const classUnder = (isVerb: number) => {
    const words = english.analyse("Police fire rockets", new Map());
    const weights = new Proxy({}, { get: () => ({}) });
    const method = logLinearMethod({ ...parts, evidence: [verbs] }, weights, {
      reading: { language: 1, isVerb },
      coverage: {},
    });
    method([words], { explain: false });
    return words[1].pos;
  };
  assert.equal([classUnder(10), classUnder(-10)], ["verb", "noun"]);
});

test("the command shows confidence, and --threshold goes by it", () => {
  const file = scratchFile("note.txt", "The surgeon sent Harry for some PT exercises.");
  const run = (...flags: string[]) => sensefield(["tag", file, ...flags]).stdout;
  const confidence = wordOf("The surgeon sent Harry for some PT exercises.", "PT").confidence;
  assert.match(run(), new RegExp(`^PT +pt%\\S+ +${confidence.toFixed(2)} `, "m"));
  assert.match(run(), /^Harry .*a name/m);
  assert.match(run("--format", "conllu"), `SenseProbability=1.0000|SenseConfidence=${confidence.toFixed(4)}`);
  const kept = JSON.parse(run("--format", "json", "--threshold", "0.9")).words;
  assert.equal(
    kept.map(({ text }) => text),
    ["surgeon"],
  );
});

test.run();
