// Setting up a position: a palette below the board, and what the position comes to.

import { swatch } from "../board/piece.js";
import { staged } from "../board/stage.js";
import { capital, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { act } from "../link.js";
import { blocks } from "../parts/blocks.js";
import { radios } from "../parts/form.js";
import { dock } from "../parts/offers.js";
import { table, words } from "../parts/table.js";

/** @type {(screen: ScreenOf<"editor">, frame: Frame) => Sketch} */
export function editor(screen, frame) {
  const { board } = frame;
  /** The choices of each are the two sides, and then any eraser. @type {(field: Field, index: number) => Sketch} */
  const row = ({ label, choices, value }, index) => {
    const options = choices.map((it, side) => ({
      value: it,
      contents: [side < 2 ? swatch(board?.sides[side]) : icon("eraser"), capital(it)],
    }));
    return h(
      "div.palette",
      {},
      h("span", {}, label),
      radios("switch", label, options, value, (it) => act({ set: [index, it] })),
    );
  };
  return table("editing", board, {
    stage: staged(board),
    bottom: screen.palette.map(row),
    panel: words("", blocks(screen.words.slice(1), frame)),
    dock: dock(frame, [], { undo: "Undo", clear: "Start again", done: "Analyse" }, [
      "piece",
      "side",
    ]),
  });
}
