import type { Context } from "./context.js";
import { defaultFeatures } from "./default-features.js";
import type { Features, FeatureSet, Resources } from "./feature-sets.js";
import { bagOfTopics, contextWordEmbedding } from "./paper-features.js";

export function extractFeatures(set: FeatureSet, context: Context, resources: Resources): Features {
  if (set === "default") return defaultFeatures(context, resources);
  const embedding = contextWordEmbedding(context, resources.vectors);
  if (set === "cwe") return { dense: embedding, groups: [] };

  const counts = bagOfTopics(context, resources.dictionary, resources.tokenizer);
  const dense = new Float32Array(embedding.length + counts.length);
  dense.set(embedding);
  dense.set(counts, embedding.length);
  return { dense, groups: [] };
}
