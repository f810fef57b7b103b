import { FIVE_WORDS, type PlaneWord, randomWords, SLOPE } from "../plane.js";
import type { Frame } from "../worker/trace.js";
import { button, element, find, percent } from "./dom.js";
import { densityPlot, progressPlot, wordName } from "./plots.js";
import { createRunner } from "./runner.js";
import { createStatus } from "./status.js";

const FRAME_MS = 160;
const LEAST_WIDTH = 200;

function bestCandidate({ senses }: PlaneWord, probabilities: number[], word: number): HTMLElement {
  const best = Math.max(...probabilities);
  const leaders = senses.filter((_, at) => probabilities[at] === best);
  const answer = leaders.length > 1 ? "undecided" : `${leaders[0].toFixed(2)} at ${percent(best)}`;
  return element("span", {}, element("b", {}, wordName(word)), ` ${answer}`);
}

export function start(view: HTMLElement): void {
  const slider = find<HTMLInputElement>(view, "input[type=range]");
  const play = find<HTMLButtonElement>(view, ".play");
  let words: PlaneWord[] = [];
  let frames: Frame[] = [];
  let playing: ReturnType<typeof setInterval> | undefined;
  let seed = 0;

  function draw(): void {
    const update = slider.valueAsNumber;
    const frame = frames[update];
    if (!frame || view.hidden) return;
    const plot = (selector: string, make: (width: number) => Element): void => {
      const box = find(view, selector);
      box.replaceChildren(make(Math.max(box.clientWidth, LEAST_WIDTH)));
    };
    const write = (selector: string, text: string): void => find(view, selector).replaceChildren(text);
    const context = frames.map(({ bandwidth }) => bandwidth.context);
    const sense = frames.map(({ bandwidth }) => bandwidth.sense);
    const likelihood = frames.map(({ logLikelihood }) => logLikelihood);
    plot(".density", (width) => densityPlot(words, frame, width));
    plot(".bandwidths", (width) => progressPlot({ context, sense }, update, width));
    plot(".likelihood", (width) => progressPlot({ likelihood }, update, width));
    write(".update", String(update));
    write(".context-width", context[update].toFixed(2));
    write(".sense-width", sense[update].toFixed(2));
    write(".log-likelihood", likelihood[update].toFixed(2));
    const answers = words.map((word, at) => bestCandidate(word, frame.probabilities[at], at));
    find(view, ".answers").replaceChildren(...answers);
  }

  function pause(): void {
    clearInterval(playing);
    playing = undefined;
    play.textContent = "Play";
  }

  function resume(): void {
    if (slider.value === slider.max) slider.value = "0";
    play.textContent = "Pause";
    playing = setInterval(() => {
      slider.stepUp();
      draw();
      if (slider.value === slider.max) pause();
    }, FRAME_MS);
  }

  const run = createRunner("solver", createStatus(view), {
    show(trace, request) {
      pause();
      ({ words } = request);
      ({ frames } = trace);
      slider.max = String(frames.length - 1);
      slider.value = "0";
      draw();
      return `${words.length} words, ${words.flatMap(({ senses }) => senses).length} candidate senses`;
    },
    clear: pause,
  });

  slider.addEventListener("input", () => {
    pause();
    draw();
  });
  play.addEventListener("click", () => (playing === undefined ? resume() : pause()));
  addEventListener("resize", draw);
  addEventListener("hashchange", draw);
  find(view, ".examples").append(
    button("Five words", () => run({ words: FIVE_WORDS })),
    button("A slope", () => run({ words: SLOPE })),
    button("Random", () => run({ words: randomWords(++seed) })),
  );
  run({ words: FIVE_WORDS });
}
