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
    rules
      .split(" ")
      .map((rule) => rule.split(">"))
      .map(([ending, replacement]) => ({ ending, replacement })),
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

/** WordNet's exception lists. Each row has a class and a form, as `noun geese`, and one lemma of that form. */
export interface IrregularForms {
  forms: StringTable;
  lemmas: StringTable;
}

/** The lemmas of the form in that row, and then the form itself. */
function listedLemmas(first: number, form: string, { forms, lemmas }: IrregularForms): string[] {
  const listed: string[] = [];
  for (let row = first; row < forms.size && forms.at(row) === forms.at(first); row++)
    listed.push(lemmas.at(row));
  listed.push(form);
  return listed;
}

/** What a lower-case form may stand for, whether or not they are words: irregular lemmas, itself, then regular ones. */
export function possibleLemmas(form: string, pos: Pos, irregular: IrregularForms): string[] {
  const row = irregular.forms.indexOf(`${pos} ${form}`);
  const lemmas = row < 0 ? [form] : listedLemmas(row, form, irregular);
  // A form is listed as its own lemma to stop the rules. Others may be regular too: leaves, fulfilled.
  const ruled =
    row < 0 || (lemmas.indexOf(form) === lemmas.length - 1 && (pos === "noun" || /ll(?:ed|ing)$/.test(form)));
  if (ruled) regularStems(form, pos).forEach((stem) => lemmas.push(stem));
  return lemmas;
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
