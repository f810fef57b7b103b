import type { Context } from "./context.js";
import type { Features, Resources } from "./feature-sets.js";
import { addVector, unitVector, vectorRow } from "./stored-vectors.js";
import { findTerms } from "./terms.js";
import { type FeatureGroup, hashCharacter, hashText } from "./vocabulary.js";

export const P = {
  chars: 1,
  charFloor: 0.4,
  charNear: 3,
  maxGram: 3,
  words: 0,
  slots: 0.5,
  edge: 0.5,
  topics: 0.5,
  topicFloor: 0.4,
  topicNear: 4,
  sentence: 1,
  near: 0.7,
  vecNear: 3,
  rank: 300,
  side: 0,
  guess: 0,
  content: 1,
};

function nearness(distance: number, reach: number, floor = 0): number {
  const ratio = distance / reach;
  return floor + (1 - floor) / (1 + ratio * ratio);
}

function characterGrams({ tokens, target }: Context): FeatureGroup {
  const amounts = new Map<number, number>();
  const text = tokens.map(({ text }) => text).join("");
  let at = 0;
  tokens.forEach((token, index) => {
    const amount = nearness(index - target, P.charNear, P.charFloor) * (token.pos ? 1 : P.content);
    for (const end = at + token.text.length; at < end; at++) {
      let hash = 1;
      for (let next = at; next < Math.min(text.length, at + P.maxGram); next++) {
        hash = hashCharacter(hash, text.charCodeAt(next));
        amounts.set(hash, Math.max(amounts.get(hash) ?? 0, amount));
      }
    }
  });
  return { weight: P.chars, amounts };
}

function words({ tokens, target }: Context): FeatureGroup {
  const amounts = new Map<number, number>();
  tokens.forEach((token, index) => {
    const hash = hashText(2, token.lemma);
    if (token.pos)
      amounts.set(hash, Math.max(amounts.get(hash) ?? 0, nearness(index - target, P.charNear, P.charFloor)));
  });
  return { weight: P.words, amounts };
}

function slots({ tokens, target }: Context): FeatureGroup {
  const amounts = new Map<number, number>();
  for (let offset = -2; offset <= 2; offset++) {
    const token = tokens[target + offset];
    amounts.set(
      hashText(3, `${offset} ${(offset ? token?.lemma : token.text) ?? ""}`),
      1 / Math.max(1, Math.abs(offset)),
    );
    if (Math.abs(offset) === 1) amounts.set(hashText(4, `${offset} ${token?.tag}`), 1);
  }
  return { weight: P.slots, amounts };
}

function edges({ tokens, target }: Context): FeatureGroup {
  const amounts = new Map<number, number>();
  const before = tokens
    .slice(Math.max(0, target - 3), target)
    .map(({ text }) => text)
    .join("");
  const after = tokens
    .slice(target + 1, target + 4)
    .map(({ text }) => text)
    .join("");
  for (let n = 1; n <= 3; n++) {
    amounts.set(hashText(5, before.slice(-n)), 1);
    amounts.set(hashText(6, after.slice(0, n)), 1);
  }
  return { weight: P.edge, amounts };
}

function topics({ tokens, target }: Context, { dictionary, tokenizer }: Resources): FeatureGroup {
  const amounts = new Map<number, number>();
  for (const { key, token, start, end } of findTerms(tokens, dictionary.topicsOf, tokenizer)) {
    if (start === tokens[target].start && end === tokens[target].end) continue;
    const topics = dictionary.topicsOf.get(key) ?? [];
    for (const topic of topics) {
      const hash = hashCharacter(7, topic);
      amounts.set(
        hash,
        (amounts.get(hash) ?? 0) +
          nearness(token - target, P.topicNear, P.topicFloor) / Math.sqrt(topics.length),
      );
    }
  }
  return { weight: P.topics, amounts };
}

export function defaultFeatures(context: Context, resources: Resources): Features {
  const { vectors } = resources;
  const { tokens, target } = context;
  const L = vectors.dimensions;
  const parts: [number, (offset: number) => number][] = [
    [P.sentence, (o) => (o ? 1 : 0)],
    [P.near, (o) => (o ? nearness(o, P.vecNear) : 0)],
    [P.side, (o) => (o === -1 ? 1 : 0)],
    [P.side, (o) => (o === 1 ? 1 : 0)],
  ];
  const used = parts.filter(([w]) => w > 0);
  const dense = new Float32Array(used.length * L);
  const rows = tokens.map((token) => vectorRow(vectors, token));
  used.forEach(([weight, by], part) => {
    const sum = new Float32Array(L);
    rows.forEach((row, at) => {
      if (row >= 0 && by(at - target))
        addVector(vectors, row, (by(at - target) * (row + 1)) / (row + 1 + P.rank), sum);
    });
    dense.set(
      unitVector(sum).map((v) => v * weight),
      part * L,
    );
  });
  return {
    dense,
    groups: [
      characterGrams(context),
      words(context),
      slots(context),
      edges(context),
      topics(context, resources),
    ].filter((g) => g.weight > 0),
  };
}
