import { Lanes } from "../lanes";
import { List } from "../list";

/** A head's labels, and those of them that are to be scored. Mirrors the record in src/wasm/head.ts. */
@unmanaged
export class Labels {
  /** A multiple of 16. */
  width: i32;
  vectors: List<i8>;
  /** By input, with an end mark: where its candidates start. */
  firstCandidate: List<i32>;
  /** By candidate: where its vector starts, and the result. */
  starts: List<i32>;
  scores: List<f32>;
}

/** Scores the candidates of `count` inputs from `first` on, by their vectors' products with the input's query. */
export function scoreLabels(labels: Labels, queries: List<f32>, first: i32, count: i32, step: f32): void {
  const width = labels.width;
  for (let input = 0; input < count; input++) {
    const query = queries.from(input * width);
    const end = labels.firstCandidate[first + input + 1];
    for (let candidate = labels.firstCandidate[first + input]; candidate < end; candidate++) {
      const vector = labels.vectors.from(labels.starts[candidate]);
      let low = f32x4.splat(0);
      let high = low;
      for (let at = 0; at < width; at += 8) {
        const halves = v128.load8x8_s(vector.address(at));
        const lows = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(halves));
        const highs = f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(halves));
        low = f32x4.add(low, f32x4.mul(lows, v128.load(query.address(at))));
        high = f32x4.add(high, f32x4.mul(highs, v128.load(query.address(at), 16)));
      }
      labels.scores[candidate] = step * Lanes.sum(f32x4.add(low, high));
    }
  }
}
