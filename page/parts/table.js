// The layout of a screen that has a board. On a phone its parts stand one above another, and fill
// the window. Where there is room, the others stand beside the board.

import { button, h } from "../core/dom.js";
import { act } from "../link.js";

/** @type {(name: string, board: Board | null, parts: {top?: Child, stage: Sketch, bottom?: Child, panel: Child, dock: Sketch}) => Sketch} */
export const table = (name, board, { top, stage, bottom, panel, dock }) =>
  h(
    `div.table.${name}`,
    { "data-layout": board?.layout },
    h("div.above", {}, top),
    stage,
    h("div.below", {}, bottom),
    h("div.panel", {}, panel),
    dock,
  );

/** What is to be read. With another `key` it is new, and starts from its top.
 * @type {(key: unknown, ...children: Child[]) => Sketch} */
export const words = (key, ...children) =>
  h(
    "section.words.scroll",
    { tabindex: 0, "aria-label": "About the position", "data-key": key },
    ...children,
  );

/** What is being waited for. @type {(busy: Busy | null, hurry?: () => void) => Sketch | null} */
export function waiting(busy, hurry = () => act("hurry")) {
  if (!busy) return null;
  const { doing, steps, isSearch } = busy;
  const sign = steps ? h("span.meter", { "--share": steps[0] / steps[1] }) : h("span.spinner");
  return h(
    "div.busy",
    { "data-search": isSearch },
    h("span", {}, `${doing}…`),
    sign,
    isSearch && button(".link", hurry, {}, steps ? "Stop" : "Hurry"),
  );
}

/** What each box was last scrolled to. @type {WeakMap<Element, string | null>} */
const followed = new WeakMap();

/** Scrolls each box to the element that it is to follow, when that has become another. */
export function keepInSight() {
  for (const element of document.querySelectorAll("[data-follow]")) {
    const [box, key] = [element.closest(".scroll"), element.getAttribute("data-follow")];
    if (!box || followed.get(box) === key) continue;
    followed.set(box, key);
    // Measuring it now would lay the page out twice before the move is seen.
    requestAnimationFrame(() => {
      const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
      const isHidden = inner.top < outer.top || inner.bottom + inner.height > outer.bottom;
      if (isHidden) box.scrollBy(0, inner.top - outer.top - (outer.height - inner.height) / 3);
    });
  }
}
