// A puzzle, a page of a lesson, a retry, a card or a drill: a board, and what is asked about it.

import { swatch } from "../board/piece.js";
import { legend, staged } from "../board/stage.js";
import { h } from "../core/dom.js";
import { share } from "../core/files.js";
import { abilities } from "../host.js";
import { meter } from "../parts/card.js";
import { dock, offerOf } from "../parts/offers.js";
import { paragraphs, remarks } from "../parts/prose.js";
import { table, waiting, words } from "../parts/table.js";
import { tool } from "../shell/bar.js";

/** @type {(screen: ScreenOf<"exercise">, frame: Frame) => Sketch} */
export function exercise({ seats, heading, brief, isDone, place, rating }, frame) {
  const { board } = frame;
  const counts = seats.map(
    (it, index) =>
      it.score !== null &&
      h(
        "span",
        {},
        swatch(board?.sides[index]),
        h("span.unseen", {}, `${board?.sides[index]?.name} has `),
        `${it.score} `,
      ),
  );
  const turn =
    board?.takesMove &&
    h(
      "p.turn",
      {},
      board.layout !== "pins" && swatch(board.sides[board.toMove]),
      `Your move, as ${board.sides[board.toMove]?.name}`,
    );
  /** @type {Record<string, string>} */
  const back = offerOf(frame, "undo")?.isOpen ? { undo: "Back" } : {};
  /** @type {Record<string, string>} */
  const line = offerOf(frame, "line")?.isOpen && !place ? { line: "Analyse" } : {};
  const sharing =
    abilities.links &&
    rating &&
    tool("Share this puzzle", "share", () => share(heading, frame.tab.path));
  // The verdict comes first, so that on a phone it is in view with the line that the board plays.
  const verdict = remarks(frame);
  return table("exercising", board, {
    top: h(
      "div.task",
      {},
      h("h2", {}, heading),
      h("span.counts", {}, counts, sharing),
      meter(place),
    ),
    stage: staged(board),
    bottom: rating && rated(rating),
    panel: words(
      `${heading} ${frame.remarks[0]?.heading}`,
      verdict,
      waiting(frame.busy),
      !verdict.length && turn,
      !(isDone && verdict.length) && paragraphs(verdict.length ? "quiet" : "plain", brief, board),
      legend(board),
    ),
    dock: dock(
      frame,
      [],
      isDone
        ? {
            ...back,
            ...line,
            ...(offerOf(frame, "puzzles") && { puzzles: "Puzzles" }),
            skip: "Next",
          }
        : { hint: "Hint", answer: "Answer", skip: "Skip" },
    ),
  });
}

/** @param {Rating} rating */
function rated({ points, change, note }) {
  const moved =
    change !== null &&
    h(`strong.grade.${change < 0 ? "bad" : "good"}`, {}, change < 0 ? `−${-change}` : `+${change}`);
  return h(
    "p.rating",
    {},
    h("span", {}, "Your rating ", h("strong", {}, `${points} `)),
    moved,
    h("span.quiet", {}, ` ${note}`),
  );
}
