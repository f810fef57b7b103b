/** A text in the form that the dictionary knows, with the way back to the original. */
export interface FoldedText {
  text: string;
  /** For each position, and for the end: where the first original character from there on begins. */
  offsets: number[];
}

/** Characters that folding never changes. */
const PLAIN = "[ -~、。ぁ-ゖァ-ー一-鿿]";
/** What belongs to the character before it: accents, sound marks of either width, and the rest of an emoji. */
const MARK = String.raw`(?:[\p{M}\p{Emoji_Modifier}\uff9e\uff9f]|\u200d\p{Extended_Pictographic}|\p{Cf})`;
const CLUSTER = new RegExp(`\\p{RI}{2}|${PLAIN}${MARK}{1,30}|(?!${PLAIN}).${MARK}{0,30}`, "gsu");
const INVISIBLE = /[\p{Variation_Selector}\p{Cf}]/gu;

// kuromoji miscounts characters outside the Basic Multilingual Plane, and loses the text after them.
const RARE_KANJI = "丂";
const SYMBOL = "■";

/** The one spelling of a word under which it is looked up: half- and full-width forms are alike. */
export function normaliseJapanese(word: string): string {
  return word.replace(INVISIBLE, "").normalize("NFKC");
}

function foldCluster(cluster: string): string {
  const normal = normaliseJapanese(cluster).replace(/\p{M}/gu, "");
  if (/[\ud800-\udfff]/.test(normal)) return /^\p{Script=Han}/u.test(normal) ? RARE_KANJI : SYMBOL;
  // A spacing accent decomposes into a space and a mark, yet it is no break between words.
  return normal.trim() === "" && /^[\p{Sk}\p{M}]/u.test(cluster) ? SYMBOL : normal || " ";
}

export function foldJapanese(original: string): FoldedText {
  const offsets: number[] = [];
  let copied = 0;
  const text = original.replace(CLUSTER, (cluster: string, start: number) => {
    while (copied <= start) offsets.push(copied++);
    const folded = foldCluster(cluster);
    copied = start + cluster.length;
    for (let extra = 1; extra < folded.length; extra++) offsets.push(copied);
    return folded;
  });
  while (copied <= original.length) offsets.push(copied++);
  return { text, offsets };
}
