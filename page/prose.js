// Paragraphs, in which the name of a square or a move lights it on the board.

import { h } from "./dom.js";

/** @type {(tone: Tone, text: Paragraph[]) => Sketch[]} */
export const paragraphs = (tone, text) =>
  text.map(({ isTable, spans }) => h(`${isTable ? "pre" : "p"}.${tone}`, {}, spans.map(span)));

/** @param {Paragraph["spans"][number]} span */
function span([text, place]) {
  if (!place) return text;
  /** @type {Properties} */
  const wiring = {
    onpointerenter: () => light(place),
    // A finger hides what it touches, so its light stays until the next press.
    onpointerleave: ({ pointerType }) => pointerType === "mouse" && light(null),
  };
  return h("span.pointer", wiring, text);
}

/** A row and a column, of which a missing one stands for all. @param {(number | null)[] | null} place */
export function light(place) {
  for (const cell of document.querySelectorAll(".stage .cell")) {
    const at = cell.getAttribute("data-at")?.split(",").map(Number) ?? [];
    const isMeant = place?.every((it, axis) => it === null || it === at[axis]);
    cell.toggleAttribute("data-lit", isMeant ?? false);
  }
}

addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Element && !target.matches(".pointer")) light(null);
});

/** What a screen reader says of it. @param {Paragraph[]} text */
export const spoken = (text) =>
  text.flatMap((it) => (it.isTable ? [] : it.spans.map(([words]) => words).join(""))).join(" ");
