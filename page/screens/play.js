// A game: the opponent above the board and the person below it, then the turn or the result.

import { legend, staged } from "../board/stage.js";
import { h } from "../core/dom.js";
import { act } from "../link.js";
import { blocks } from "../parts/blocks.js";
import { invitation } from "../parts/invitation.js";
import { moveList } from "../parts/moves.js";
import { dock, offerButton, offerOf, step } from "../parts/offers.js";
import { remarks } from "../parts/prose.js";
import { seatRow } from "../parts/seats.js";
import { table, waiting, words } from "../parts/table.js";
import { askFirst } from "../shell/dialogs.js";

const DURING = { hint: "Hint", undo: "Undo", pause: "Pause", resign: "Resign" };

/** @type {(screen: ScreenOf<"play">, frame: Frame) => Sketch} */
export function play(screen, frame) {
  const { seats, moves, ending, isLookingBack, warning } = screen;
  const { board } = frame;
  const own = seats[1].isYours ? 1 : 0;
  const length = moves.steps.findLast((it) => it.number)?.number ?? 0;
  const look = (/** @type {number} */ number) => () => act({ pick: number });
  const steps = [
    step("stepBack", "Look at the move before", moves.current > 0, look(moves.current - 1)),
    step("stepOn", "Look at the next move", isLookingBack, look(moves.current + 1)),
  ];
  const hurry = () => (warning ? askFirst("Hurry", warning, () => act("hurry")) : act("hurry"));
  const rematch =
    frame.offers.find((it) => it.id === "rematch")?.label === "rematch" ? "Rematch" : "Accept";
  const after = { new: "Play again", rematch, review: "Review" };
  const said = [
    remarks(frame),
    blocks(screen.words, frame),
    offerButton(".button", offerOf(frame, "keep"), "Keep my move"),
    offerButton(".button", offerOf(frame, "next"), "Play that level"),
    board?.groups && legend(board),
    frame.invitation && invitation(frame.invitation),
  ];
  return table("playing", board, {
    top: seatRow(seats[own ? 0 : 1], board?.sides[1 - own]),
    stage: staged(board, isLookingBack ? look(length) : undefined),
    bottom: seatRow(seats[own], board?.sides[own]),
    panel: [
      words(
        frame.remarks[0]?.heading,
        ending && !isLookingBack ? result(ending, screen.isAssisted) : status(screen, frame, hurry),
        ...said,
      ),
      moveList(moves, board),
    ],
    dock: dock(frame, steps, ending ? after : DURING, ["harder", "easier", "next", "keep"]),
  });
}

/** @type {(screen: ScreenOf<"play">, frame: Frame, hurry: () => void) => Sketch} */
function status({ headline, news, isLookingBack }, frame, hurry) {
  const back = isLookingBack && h("p.quiet", {}, "Tap the board to come back to the game.");
  // A pass is the one thing that the board doesn't show, so it stays for a move longer.
  const latest = news.filter(
    (it, index) => index === news.length - 1 || (it.kind === "text" && it.of[0] !== "quiet"),
  );
  return h(
    "div.status",
    {},
    h("h2.heading", {}, headline),
    waiting(frame.busy, hurry),
    back,
    (frame.remarks.length === 0 || frame.board?.layout === "pins") && blocks(latest, frame),
  );
}

/** @type {(ending: Ending, isAssisted?: boolean) => Sketch} */
export const result = ({ title, detail, tone }, isAssisted) =>
  h(
    `div.result.${tone}`,
    {},
    h("h2", {}, title, " ", h("span", {}, detail.replace(" - ", " – "))),
    isAssisted && h("p", {}, "It was assisted, so it doesn't count in your results."),
  );
