import * as Plot from "@observablehq/plot";
import { PLANE, type PlaneWord } from "../plane.js";
import type { Frame } from "../worker/trace.js";
import { percent } from "./dom.js";

const LEVELS = Array.from({ length: 12 }, (_, level) => (level + 0.4) / 12);
const STYLE = { fontSize: "12px", fontFamily: "inherit" };

export function wordName(word: number): string {
  return String.fromCharCode("A".charCodeAt(0) + word);
}

/** The density over contexts and senses. Each word is a vertical line, and each of its candidates a dot. */
export function densityPlot(words: readonly PlaneWord[], frame: Frame, width: number): Element {
  const { left, right, bottom, top, columns, rows } = PLANE;
  const hypotheses = words.flatMap(({ context, senses }, word) =>
    senses.map((sense, at) => ({ context, sense, probability: frame.probabilities[word][at] })),
  );
  const grid = { width: columns, height: rows, x1: left, x2: right, y1: bottom, y2: top };
  const place = { x: "context", y: "sense" };
  const radius = Math.min(11, width / 45);
  return Plot.plot({
    width,
    height: Math.max(320, Math.min(470, width * 0.7)),
    marginTop: 28,
    marginLeft: 30,
    marginRight: 4,
    marginBottom: 36,
    style: STYLE,
    ariaLabel: "The density over contexts and senses",
    x: { domain: [left, right], label: "context", ticks: 4 },
    y: { domain: [bottom, top], label: "sense", ticks: 4 },
    r: { type: "identity" },
    marks: [
      Plot.contour(frame.density, { ...grid, thresholds: LEVELS, fill: "var(--accent)", fillOpacity: 0.11 }),
      Plot.frame({ strokeOpacity: 0.2 }),
      Plot.ruleX(words, { x: "context", strokeOpacity: 0.3, strokeDasharray: "3 4" }),
      Plot.text(words, { x: "context", text: (_, at) => wordName(at), frameAnchor: "top", dy: -16 }),
      Plot.dot(hypotheses, {
        ...place,
        r: ({ probability }) => 2.5 + radius * Math.sqrt(probability),
        fill: "var(--dot)",
        stroke: "var(--card)",
      }),
      Plot.text(hypotheses, {
        ...place,
        text: ({ probability }) => (probability < 0.05 ? "" : percent(probability)),
        dy: -radius - 9,
        fontSize: 10,
      }),
    ],
  });
}

/** One or more quantities by update, with the current update marked. */
export function progressPlot(series: Record<string, number[]>, update: number, width: number): Element {
  const points = Object.entries(series).flatMap(([name, values]) =>
    values.map((value, at) => ({ name, update: at, value })),
  );
  const channels = { x: "update", y: "value" };
  return Plot.plot({
    width,
    height: 130,
    marginTop: 10,
    marginLeft: 34,
    marginBottom: 22,
    style: STYLE,
    ariaLabel: `${Object.keys(series).join(" and ")} by update`,
    x: { label: null, ticks: 5 },
    y: { label: null, ticks: 3, grid: true },
    color: { domain: Object.keys(series), range: ["var(--accent)", "var(--dot)"] },
    marks: [
      Plot.line(points, { ...channels, stroke: "name", strokeWidth: 2 }),
      Plot.dot(points, { ...channels, filter: (point) => point.update === update, fill: "name", r: 5 }),
    ],
  });
}
