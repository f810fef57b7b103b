import { readFileSync } from "node:fs";
import fc from "fast-check";
import { createTopicTagger } from "sensefield/topics";
import { suite } from "uvu";
import * as assert from "uvu/assert";
import { loadDictionary, loadUsageTables } from "#internal/topics/dictionary.js";
import { wordKey } from "#internal/topics/spelling.js";
import { refuses } from "../support/refusal.js";
import { inCheckout } from "../support/servers.js";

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
    ["マフラーとセーターを着る", "マフラー", "ファッション"],
    ["毛糸でマフラーを編む", "マフラー", "手芸"],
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

test("with no cue the common topic leads, however often the word is repeated", () => {
  const [alone] = topicsOf("マウス", "マウス");
  assert.is(alone[0].topic, "コンピュータ");
  assert.ok(alone[0].probability < 0.95 && alone.some(({ topic }) => topic === "その他"));
  const [repeated] = topicsOf("それはマウスです。マウスです。", "マウス");
  assert.ok(Math.abs(repeated[0].probability - alone[0].probability) < 0.02);
});

test("a common topic holds against a chance neighbour, and yields to real cues", () => {
  for (const text of ["ネットで服を買った。", "ネットでホテルを予約した。"])
    assert.equal(best(text, "ネット"), ["インターネット"], text);
  assert.equal(best("下着をネットに入れて洗う。", "ネット"), ["洗濯"]);
  assert.equal(best("新しいマウスを買った。", "マウス"), ["コンピュータ"]);
  assert.equal(best("野球の試合を見た。", "野球"), ["野球"]);
});

test("a general word gets its topic only from its context", () => {
  const cases = [
    ["銀行で家賃を振り込んだ。", "振り込む", "金融"],
    ["クリックしても反応しない。", "反応", "コンピュータ"],
    ["友達の反応を見た。", "反応"],
    ["硫酸と金属が反応する。", "反応", "化学"],
    ["お金をおろした。", "おろす", "金融"],
    ["荷物をおろした。", "おろす"],
    ["フードコートで食べた。", "フードコート", "食事"],
  ];
  assert.equal(
    cases.map(([text, word]) => [text, word, ...best(text, word)]),
    cases,
  );
});

test("names, counters, prefixes and idioms have no topic", () => {
  for (const text of ["森さんが来た。", "三本ください。", "本サービスについて", "弟には手を焼いた。"])
    assert.not.ok(
      tagger.tag(text).words.some(({ lemma }) => /森|本|焼/.test(lemma)),
      text,
    );
});

test("an edited copy of the dictionary keeps the priors, and another dictionary has none", async () => {
  const builtIn = readFileSync(inCheckout("src/topics/dictionary.tsv"), "utf8");
  const edited = await createTopicTagger({ dictionary: `${builtIn}接客\t反応\n` });
  assert.is(edited.rank("マウス", "マウス")[0].topic, "コンピュータ");
  assert.is(edited.rank("反応", "反応")[0].topic, "接客");
  const own = await createTopicTagger({ dictionary: "topic,word\n動物,マウス\nコンピュータ,マウス\n" });
  assert.equal(
    own.rank("マウス", "マウス").map(({ probability }) => probability),
    [0.5, 0.5],
  );
});

test("the table of usage names only a word's own topics", async () => {
  const { topics, topicsOf } = await loadDictionary();
  const tables = await loadUsageTables({});
  assert.equal(
    tables.topics.map((row) => row.split("\t")[0]),
    topics,
  );
  const rows = readFileSync(inCheckout("src/topics/usage.tsv"), "utf8").match(/^[^#\n].*/gm)!;
  for (const [word, topic, percent] of rows.map((row) => row.split("\t"))) {
    const listed = ["その他", ...(topicsOf.get(wordKey(word)) ?? []).map((number) => topics[number])];
    assert.ok(listed.includes(topic) && Number(percent) > 0 && tables.rowsOf(wordKey(word)), word);
  }
});

test("the verb that goes with a word counts for more than another noun's topic", () => {
  assert.equal(best("バスに乗って音楽を聴いた。", "バス"), best("バスに乗った。", "バス"));
  assert.equal(best("ネットで靴下を注文した。", "ネット"), ["インターネット"]);
  assert.equal(best("生地を寝かせる。", "生地").length, 1);
  assert.is.not(best("生地を寝かせる。", "生地")[0], best("生地を縫う。", "生地")[0]);
});

test("words with no topic are left alone", () => {
  for (const text of ["", "?!", "それはとても大きいものです。", "constructor __proto__"]) {
    assert.equal(tagger.tag(text), { words: [] });
  }
});

test("related words are the topic's own, without the word itself", async () => {
  const { topics, words } = await loadDictionary();
  for (const { topic, related } of topicsOf("ドライバー", "ドライバー")[0]) {
    assert.is(related.length, topic === "その他" ? 0 : 8);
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
