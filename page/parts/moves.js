// The moves of a game, each of which leads to its position.

import { swatch } from "../board/piece.js";
import { button, h } from "../core/dom.js";
import { act } from "../link.js";

/** A game of Nim can have thousands, so only those around the current one are drawn. */
const MOST = 400;

/** @type {(moves: Moves, board: Board | null) => Sketch} */
export function moveList({ note, steps, current }, board) {
  /** @param {Numbered} step */
  const move = ({ number, side, label, fault }) => {
    const isCurrent = number === current;
    const words = [
      h("span.number", {}, number ? `${number}. ` : ""),
      swatch(board?.sides[side]),
      label,
      fault && h(`b.${fault.tone}`, { title: fault.name }, fault.mark),
    ];
    if (!number) return h("span.move.quiet", { "data-side": side }, words);
    const looks = {
      "data-side": side,
      "aria-current": isCurrent && "step",
      "data-follow": isCurrent && number,
      tabindex: -1,
    };
    return button(".move", () => act({ pick: number }), looks, words);
  };
  const first = Math.max(0, Math.floor((current - MOST / 4) / (MOST / 2)) * (MOST / 2));
  const all = steps.slice(first, first + MOST).map(move);
  return h(
    "div.moves.scroll",
    { tabindex: 0, role: "group", "aria-label": "Moves" },
    h("p.opening", {}, note),
    all,
  );
}
