// WordNet keeps "colour" and "color" as two lemmas, but its glosses and its tagged text are American.

/** As `rarer>usual`. Most results are no words; the lexicon decides. */
const RULES = [
  "(?<=..)our>or",
  "(?<=[bgt])re(?=s?$)>er",
  "(?<=[bt])red$>ered",
  "(?<=...[iy])(?<!adverti|improvi|exorci)s(?=e|ing|ation|able)>z",
  "(?<=adverti|improvi|exorci)z>s",
  "ence(?=s?$)>ense",
  "(?<=..e)ll(?=ed|ing|er|or|ous)>l",
  "(?<=[iou])l(?=$|ment|ful)>ll",
  "(?<=.)[ao]e(?=..)|^oe>e",
  "^esthe>aesthe",
  "(?<=...l)og(?=s?$)>ogue",
  "mme(?=s?$)>m",
  "(?<=m)ou(?=l)>o",
  "^grey>gray",
  "^tyre>tire",
  "^kerb>curb",
  "^sceptic>skeptic",
  "que(?=s?$)>ck",
  "^plough>plow",
  "^draught>draft",
  "^storey$>story",
  "^practis>practic",
  "dgement>dgment",
].map((rule): [RegExp, string] => {
  const at = rule.lastIndexOf(">");
  return [new RegExp(rule.slice(0, at)), rule.slice(at + 1)];
});

const ANY_RULE = new RegExp(RULES.map(([{ source }]) => source).join("|"));

export function mayHaveUsualSpelling(form: string): boolean {
  return ANY_RULE.test(form);
}

/** How a lower-case word might more usually be spelt. */
export function usualSpellings(form: string): string[] {
  const spellings: string[] = [];
  if (!mayHaveUsualSpelling(form)) return spellings;
  for (const [pattern, replacement] of RULES) {
    if (!pattern.test(form)) continue;
    spellings.push(...[form, ...spellings].map((each) => each.replace(pattern, replacement)));
  }
  return spellings;
}
