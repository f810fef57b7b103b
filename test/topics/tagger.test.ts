import fc from "fast-check";
import { createTopicTagger } from "sensefield/topics";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { loadDictionary } from "#internal/topics/dictionary.js";
import { refuses } from "../support/refusal.js";

const test = suite("topic tagging with no model");
const tagger = await createTopicTagger();

function topicsOf(text: string, word: string) {
  return tagger.tag(text).words.flatMap(({ lemma, topics }) => (lemma === word ? [topics] : []));
}

function best(text: string, word: string) {
  return topicsOf(text, word).map(([{ topic }]) => topic);
}

test("the other words decide", () => {
  const cases = [
    ["ドライバーでネジを締めた", "ドライバー", "工具"],
    ["タクシーのドライバー", "ドライバー", "自動車"],
    ["ドライバーで打った球がバンカーに入った", "ドライバー", "ゴルフ"],
    ["プリンターのドライバーをインストールする", "ドライバー", "コンピュータ"],
    ["株が暴落して配当も減った", "株", "金融"],
    ["バラの株を花壇に植えた", "株", "園芸"],
    ["毛糸のマフラーとセーターを着る", "マフラー", "ファッション"],
    ["前線が停滞して雨が続く", "前線", "気象"],
    ["兵士が前線へ送られた", "前線", "軍事"],
    ["ホームで電車を待つ", "ホーム", "鉄道"],
    ["ギターでコードを弾く", "コード", "音楽"],
    ["ウイルスで熱と咳が出た", "ウイルス", "医療"],
  ];
  assert.equal(
    cases.map(([text, word]) => [text, word, ...best(text, word)]),
    cases,
  );
});

test("each occurrence gets its own topic, and a neighbouring sentence helps one that has no cue", () => {
  assert.equal(best("ドライバーでネジを締めた。タクシーのドライバーと話した。", "ドライバー"), [
    "工具",
    "自動車",
  ]);
  assert.equal(best("ゴルフに行った。ドライバーを忘れた。", "ドライバー"), ["ゴルフ"]);
});

test("a word that the dictionary lacks is a cue through its kanji", async () => {
  const dictionary = "気象\t前線\n気象\t積雪\n気象\t吹雪\n軍事\t前線\n軍事\t兵士\n軍事\t歩兵\n";
  const small = await createTopicTagger({ dictionary });
  assert.is(small.rank("前線", "前線で豪雪になる")[0].topic, "気象");
  assert.is(small.rank("前線", "前線の騎兵")[0].topic, "軍事");
});

test("with no cue the topics are equally likely, however often the word is repeated", () => {
  for (const text of ["ドライバー", "それはドライバーです。ドライバーです。"]) {
    const [topics] = topicsOf(text, "ドライバー");
    assert.ok(topics.length >= 3);
    for (const { probability } of topics) assert.ok(Math.abs(probability - 1 / topics.length) < 1e-6);
  }
});

test("words with no topic are left alone", () => {
  for (const text of ["", "?!", "それはとても大きいものです。", "constructor __proto__"]) {
    assert.equal(tagger.tag(text), { words: [] });
  }
});

test("related words are the topic's own, without the word itself", async () => {
  const { topics, words } = await loadDictionary();
  for (const { topic, related } of topicsOf("ドライバー", "ドライバー")[0]) {
    assert.is(related.length, 8);
    assert.ok(related.every((word) => word !== "ドライバー" && words[topics.indexOf(topic)].includes(word)));
  }
});

test("offsets hold after astral characters, emoji, repeated marks and narrow forms", () => {
  for (const before of ["𠮷野家の", "「あ、あ」", "👨‍👩‍👧🇯🇵", "か\u3099\r\n\u00a0", "㈱ｶﾞｷﾞの"]) {
    const { start, end } = tagger.tag(`${before}ﾄﾞﾗｲﾊﾞｰ`).words.at(-1)!;
    assert.equal([start, end], [before.length, before.length + 7]);
  }
});

test("any text gives ordered spans and probabilities that sum to 1, and the same bits twice", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "ドライバー",
      "ﾌﾟﾗｽ",
      "ネジ",
      "洗っ",
      "コート",
      "の",
      "。",
      "\n",
      "𠮷",
      "高速",
      "道路",
      " ",
    ),
    fc.string({ unit: "grapheme", maxLength: 2 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
    const text = pieces.join("");
    const { words } = tagger.tag(text);
    words.forEach((word, at) => {
      assert.is(text.slice(word.start, word.end), word.text);
      assert.ok(word.start >= (words[at - 1]?.end ?? 0) && word.end > word.start);
      assert.ok(Math.abs(word.topics.reduce((sum, { probability }) => sum + probability, 0) - 1) < 1e-5);
    });
    assert.equal(tagger.tag(text).words, words);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("a long text is decided alike all through", () => {
  const pair = "ドライバーでネジを締めた。タクシーのドライバーと話した。";
  assert.equal(best(pair.repeat(300), "ドライバー"), Array(300).fill(["工具", "自動車"]).flat());
});

test("a text past the limit, or one that is no string, is refused", async () => {
  await refuses(() => tagger.tag("株".repeat(1_000_001)), /limit of 1000000 characters/);
  await refuses(() => tagger.tag(undefined as never), /as a string/);
});

test("the built-in dictionary has 145 topics and at least 6,000 words", async () => {
  const { topics, topicsOf } = await loadDictionary();
  assert.is(topics.length, 145);
  assert.ok(topicsOf.size >= 6000);
});

test.run();
