import { button, find } from "./dom.js";
import type { MarkedText } from "./marked-text.js";

const TYPING_PAUSE_MS = 150;

export interface Example {
  name: string;
  text: string;
  /** The word that is selected first. */
  word: string;
}

/**
 * Sets up a view's text box and its examples, and starts with the first of them.
 */
export function startEditor(
  view: HTMLElement,
  examples: readonly Example[],
  marked: MarkedText,
  onText: (text: string) => void,
): void {
  const box = find<HTMLTextAreaElement>(view, "textarea");
  let pause: ReturnType<typeof setTimeout>;
  box.addEventListener("input", () => {
    clearTimeout(pause);
    view.dataset.state = "working";
    pause = setTimeout(() => onText(box.value), TYPING_PAUSE_MS);
  });

  const open = ({ text, word }: Example): void => {
    box.value = text;
    marked.aimAt(text.indexOf(word));
    onText(text);
  };
  find(view, ".examples").append(...examples.map((example) => button(example.name, () => open(example))));
  open(examples[0]);
}
