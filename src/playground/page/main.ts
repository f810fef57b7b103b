// Shows the view that the address names. A view's code and data are fetched when it is first shown.

import { find } from "./dom.js";
import { createStatus } from "./status.js";

const VIEWS = new Map([
  ["#english", () => import("./english.js")],
  ["#japanese", () => import("./japanese.js")],
  ["#solver", () => import("./solver.js")],
]);

const started = new Set<string>();

function showView(): void {
  const current = VIEWS.has(location.hash) ? location.hash : "#english";
  for (const [hash, load] of VIEWS) {
    const view = find(document, `${hash}-view`);
    view.hidden = hash !== current;
    find(document, `nav a[href="${hash}"]`).ariaCurrent = view.hidden ? null : "page";
    if (view.hidden || started.has(hash)) continue;
    started.add(hash);
    load().then(
      ({ start }) => start(view),
      (error: Error) => createStatus(view).failed(error.message, () => location.reload()),
    );
  }
}

addEventListener("hashchange", showView);
showView();
