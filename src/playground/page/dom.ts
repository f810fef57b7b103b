export type Child = Node | string;

/** Makes an element. Strings become text nodes, so nothing that a user types is ever read as HTML. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** An element that index.html is known to have. */
export function find<Found extends HTMLElement>(within: ParentNode, selector: string): Found {
  return within.querySelector(selector) as Found;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, label);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** A bar as long as a probability, with its figure. */
export function probabilityBar(probability: number): HTMLElement {
  const filled = element("span");
  filled.style.width = `${probability * 100}%`;
  const figure = element("span", { className: "figure" }, percent(probability));
  return element("div", { className: "bar" }, element("span", { className: "track" }, filled), figure);
}
