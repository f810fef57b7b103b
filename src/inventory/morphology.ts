import type { StringTable } from "../packs/string-table.js";
import type { Pos } from "./pos.js";

/** Morphy's rules of detachment, and those for -ied, -ier and Greek plurals, as `ending>replacement`. */
const RULES: Record<Pos, string> = {
  noun: "s> ses>s xes>x zes>z ches>ch shes>sh oes>o men>man ies>y ses>sis xes>xis sful>ful esful>ful sby>by",
  verb: "s> ies>y es> ied>y ed>e ed> ing>e ing>",
  adjective: "er>e est>e er> est> ier>y iest>y",
  adverb: "er>e est>e er> est> ier>y iest>y",
};

/** How every rule's ending ends. Most words need no rule tried. */
const INFLECTED = /(?:s|men|ed|ing|er|est|sful|sby)$/;
const DOUBLED_CONSONANT = /([b-df-hj-np-tvz])\1(?:ed|ing|er|est)$/;
/** One syllable that ends in a vowel and a consonant would have doubled it: "hoping" is no form of hop. */
const WOULD_DOUBLE = /^(?:qu|[^aeiou])*[aeiou][^aeiouwxy]$/;
const SHORTEST_STEM = 2;

const PARSED = /* @__PURE__ */ Object.fromEntries(
  Object.entries(RULES).map(([pos, rules]) => [
    pos,
    rules.split(" ").map((rule) => ({ ending: rule.split(">")[0], replacement: rule.split(">")[1] })),
  ]),
);

/** What a regularly inflected form might be a form of. Most of these are no words; the lexicon decides. */
export function regularStems(form: string, pos: Pos): string[] {
  const stems: string[] = [];
  if (form.endsWith("ss") || !INFLECTED.test(form)) return stems;
  for (const { ending, replacement } of PARSED[pos]) {
    if (!form.endsWith(ending)) continue;
    const stem = form.slice(0, -ending.length) + replacement;
    const undoubled = replacement === "" && !ending.endsWith("s") && WOULD_DOUBLE.test(stem);
    if (stem.length >= SHORTEST_STEM && !undoubled) stems.push(stem);
  }
  const doubled = pos === "noun" ? null : DOUBLED_CONSONANT.exec(form);
  if (doubled) stems.push(form.slice(0, doubled.index + 1));
  return stems;
}

/** Those of the sorted lemmas that go on from a word with a space, a hyphen or an 's. */
export function compoundsIn(lemmas: StringTable, word: string): string[] {
  return lemmas
    .withPrefix(word, "_")
    .filter(
      (lemma) =>
        lemma.startsWith("_", word.length) ||
        lemma.startsWith("-", word.length) ||
        lemma.startsWith("'s", word.length),
    );
}
