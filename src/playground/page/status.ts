import type { LoadProgress } from "../../index.js";
import { button, element, find } from "./dom.js";

/** A view's line for loading, results and errors. */
export interface Status {
  working(): void;
  loading(progress: LoadProgress): void;
  done(message: string): void;
  failed(message: string, retry?: () => void): void;
}

export function createStatus(view: HTMLElement): Status {
  const line = find(view, ".status");
  const files = new Map<string, LoadProgress>();
  const bar = element("progress", { ariaLabel: "Loading" });
  // Hidden from screen readers, which would read out every change.
  const amount = element("span", { ariaHidden: "true" });
  const show = (state: string, ...children: (Node | string)[]): void => {
    view.dataset.state = state;
    line.replaceChildren(...children);
  };
  return {
    working() {
      files.clear();
      show("working", "Working…");
    },
    loading(progress) {
      if (files.size === 0) show("loading", bar, "Loading the data ", amount);
      files.set(progress.file, progress);
      const loaded = [...files.values()].reduce((sum, file) => sum + file.loaded, 0);
      const total = [...files.values()].reduce((sum, file) => sum + (file.total ?? Infinity), 0);
      if (loaded < total && total < Infinity) bar.value = loaded / total;
      else bar.removeAttribute("value");
      amount.textContent = `${(loaded / 1e6).toFixed(1)} MB`;
    },
    done: (message) => show("done", message),
    failed(message, retry) {
      show("failed", element("span", {}, message), ...(retry ? [button("Try again", retry)] : []));
    },
  };
}
