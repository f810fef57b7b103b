/** The first quotation that follows a separator. One inside a definition, as in `the word "the"`, has none. */
const FIRST_EXAMPLE = /(?:[;:,]|(?<=\)))\s*(?:e\.g\.,? ?)?"/;

/** Some glosses lack a quotation mark, so `; "` also ends an example. */
const QUOTATION = /"(?!;)([^"]+?)(?:(?=; ")|"|$)/g;

function endOfDefinition(gloss: string): number {
  const end = gloss.includes('"') ? gloss.search(FIRST_EXAMPLE) : -1;
  return end < 0 ? gloss.length : end;
}

/** A gloss without its examples. */
export function definitionIn(gloss: string): string {
  let end = endOfDefinition(gloss);
  while (end > 0 && /[;\s]/.test(gloss[end - 1])) end--;
  return gloss.slice(0, end);
}

/** The example sentences of a gloss, without their quotation marks and authors. */
export function examplesIn(gloss: string): string[] {
  const examples: string[] = [];
  QUOTATION.lastIndex = endOfDefinition(gloss);
  for (let match; (match = QUOTATION.exec(gloss));) if (/\w/.test(match[1])) examples.push(match[1].trim());
  // A list that was pushed to has room for many more, and these are kept.
  return examples.slice();
}
