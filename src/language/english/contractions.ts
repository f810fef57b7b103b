// Words as they are spoken, or typed in haste.

/** As `written: forms`. A bar marks where a word is cut in two. */
const CONTRACTIONS = `
gon|na: going to, wan|na: want to, got|ta: got to, out|ta: out of, kind|a: kind of, sort|a: sort of, lem|me: let me,
try|na: trying to, haf|ta: have to, ough|ta: ought to, could|a: could have, should|a: should have, would|a: would have,
gim|me: give me, du|n|no: do n't know, i|m: i 'm, i|ve: i 've, you|re: you 're, they|re: they 're, you|ve: you 've,
that|s: that 's, what|s: what 's, there|s: there 's, do|nt: do n't, does|nt: does n't, did|nt: did n't,
is|nt: is n't, are|nt: are n't, was|nt: was n't, were|nt: were n't, has|nt: has n't, have|nt: have n't,
could|nt: could n't, would|nt: would n't, should|nt: should n't, ai|nt: is n't`;

type Parts = [length: number, form: string][];

/** By the word in lower case, or with a first capital. In capitals throughout, "IM" is an abbreviation. */
const PARTS = new Map(
  CONTRACTIONS.trim()
    .split(/,\s+/)
    .flatMap((row): [string, Parts][] => {
      const [cut, forms] = row.split(": ");
      const parts: Parts = cut.split("|").map(({ length }, at) => [length, forms.split(" ")[at]]);
      const word = cut.replaceAll("|", "");
      return [word, word[0].toUpperCase() + word.slice(1)].map((written) => [written, parts]);
    }),
);

const CLIPPED = new Map(
  Object.entries({ "'cause": "because", "'til": "until", "'bout": "about", "li'l": "little" }),
);

/** The words that are run together in "gonna" or "dont". */
export function partsOfContraction(written: string): Parts | undefined {
  return PARTS.get(written);
}

/** A lower-case form with the letters that its apostrophe stands for: "goin'", "'cause". */
export function fullForm(form: string): string {
  return form.length > 4 && form.endsWith("in'") ? `${form.slice(0, -1)}g` : (CLIPPED.get(form) ?? form);
}
