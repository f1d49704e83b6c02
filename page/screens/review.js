// A review: its summary beside the last position, and then each move beside its own.

import { legend, staged } from "../board/stage.js";
import { h } from "../core/dom.js";
import { blocks } from "../parts/blocks.js";
import { graph } from "../parts/graph.js";
import { moveList } from "../parts/moves.js";
import { dock, offerButton, offerOf, steps } from "../parts/offers.js";
import { remarks } from "../parts/prose.js";
import { scoreline } from "../parts/seats.js";
import { table, waiting, words } from "../parts/table.js";
import { result } from "./play.js";

/** @type {(screen: ScreenOf<"review">, frame: Frame) => Sketch} */
export function review(screen, frame) {
  const { seats, isSummary, moves } = screen;
  const { board } = frame;
  if (!board) return everyMove(screen, frame);
  const retry = offerOf(frame, "retry");
  const isMistake = board.marks.some(([, mark]) => mark === "best");
  const contents = isSummary
    ? [
        overview(screen, board),
        blocks(screen.words, frame),
        retry?.isOpen && offerButton(".button", retry, "Retry the mistakes"),
      ]
    : [
        blocks(screen.words, frame),
        isMistake && retry?.isOpen && offerButton(".button", retry, "Retry this mistake"),
        legend(board),
      ];
  const later = offerOf(frame, "later");
  const arrows = [
    offerButton(".action", offerOf(frame, "summary")),
    steps(frame, "leapBack", "stepBack", "stepOn"),
    offerButton(".button.primary", later, isSummary ? "First mistake" : "Next mistake", {
      "data-repeats": true,
    }),
  ];
  return table(isSummary ? "reviewing" : "reviewing.one-move", board, {
    top: scoreline(seats, board),
    stage: staged(board),
    bottom: screen.graph && graph(screen.graph),
    panel: [
      words(`${isSummary} ${moves?.current}`, waiting(frame.busy), remarks(frame), ...contents),
      moves && moveList(moves, board),
    ],
    dock: dock(frame, arrows.flat(), {}),
  });
}

/** The result, and how well each side played. @type {(screen: ScreenOf<"review">, board: Board) => Sketch} */
function overview({ ending, seats }, { sides }) {
  const accuracies = seats.map(
    ({ accuracy, isYours }, index) =>
      accuracy &&
      h(
        "p.accuracy",
        {},
        h("strong", {}, accuracy),
        " ",
        h("small", {}, isYours ? "your accuracy" : sides[index]?.name),
      ),
  );
  return h(
    "div.overview",
    {},
    result(ending ?? { title: "Unfinished", detail: "", tone: "strong" }),
    accuracies,
  );
}

/** The table of every move, which needs the board's room. @type {(screen: ScreenOf<"review">, frame: Frame) => Sketch} */
const everyMove = (screen, frame) =>
  h(
    "div.sheet",
    {},
    h("section.card.stack", {}, blocks(screen.words, frame)),
    h("div.foot", {}, offerButton(".button.primary", offerOf(frame, "all"), "Back to the summary")),
  );
