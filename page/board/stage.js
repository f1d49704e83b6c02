// The board of a screen: what a touch on it does, and what is said at its edge.

import { button, h, plural } from "../core/dom.js";
import { change, local } from "../core/drawing.js";
import { act, isSettled } from "../link.js";
import { board } from "./board.js";
import { MARK_NAMES } from "./cell.js";
import { asPlayed, isPlaying, isPlayingThis, stopLine } from "./player.js";

const stage = local({
  lit: /** @type {(number | null)[] | null} */ (null),
  pointed: /** @type {string | null} */ (null),
  /** Whether a finger chose the pins that are pointed at, and has yet to say that it takes them. */
  isAsking: false,
  /** Whether the press began while a line was being played, and so only ends that. */
  wasPlaying: false,
  isFinger: false,
  /** The position that these are about. */
  rows: "",
});

/** Lights a row, a column or a cell. @param {(number | null)[] | null} lit */
export const light = (lit) => change(stage, { lit });

/** `onIdle` hears of a touch on a board that takes none.
 * @type {(it: Board | null, onIdle?: () => void) => Sketch} */
export function staged(it, onIdle) {
  if (!it) return h("div.stage");
  if (stage.rows !== `${it.rows}`) {
    Object.assign(stage, { rows: `${it.rows}`, lit: null, pointed: null, isAsking: false });
  }
  const { board: shown, numbers, stride } = asPlayed(it);
  const isLive = it.takesMove || it.isDraft || it.opensLine;
  const extras = {
    numbers,
    lit: stage.lit,
    pointed: isLive && !isPlaying() ? stage.pointed : null,
    pick: isLive ? pick.bind(null, it) : null,
    point: (/** @type {string | null} */ pointed) => change(stage, { pointed, isAsking: false }),
  };
  /** @type {Properties} */
  const wiring = {
    onpointerdown: ({ pointerType }) => {
      Object.assign(stage, { wasPlaying: isPlaying(), isFinger: pointerType !== "mouse" });
    },
    onclick: () => (isPlaying() ? stopLine() : onIdle?.()),
  };
  const mover = stride && it.sides[stride.side]?.name;
  const told =
    stride &&
    h(
      "p.pill",
      {},
      stride.at ? `${mover}: ${stride.name}` : `${mover} passes`,
      h("span.quiet", {}, isRefuting(it) ? " · try again when you like" : " · tap to come back"),
    );
  return h("div.stage", wiring, board(shown, extras), h("div.edge", {}, told || taking(it)));
}

/** Whether the board is showing why a move was wrong, while it waits for another. @param {Board} it */
const isRefuting = (it) => it.takesMove && it.layout !== "pins" && isPlayingThis(it.demo);

/** @type {(it: Board, row: number, column: number, event: MouseEvent) => void} */
function pick(it, row, column, { detail }) {
  const at = `${row},${column}`;
  const isPress = detail > 0;
  // Until the last move is answered, the board isn't the one that the next would be made on.
  if (!isSettled() && !it.isDraft) return;
  const isAnotherTry = isRefuting(it) && it.moves.some((move) => move.at === at);
  if ((isPlaying() || (isPress && stage.wasPlaying)) && !isAnotherTry) return;
  stopLine();
  // A finger can't hover, and hides the pins that it would take.
  const isUnseen = it.layout === "pins" && isPress && stage.isFinger && stage.pointed !== at;
  change(stage, { pointed: isUnseen ? at : null, isAsking: isUnseen });
  if (!isUnseen) act({ cell: [row, column] });
}

/** The button that takes the pins which a finger has chosen. @param {Board} it */
function taking(it) {
  const [row = 0, column = 0] = stage.pointed?.split(",").map(Number) ?? [];
  const pins = plural((it.rows[row]?.length ?? 0) - column, "pin");
  const take = () => {
    change(stage, { pointed: null, isAsking: false });
    act({ cell: [row, column] });
  };
  return (
    stage.isAsking &&
    button(".button.primary", take, {}, `Take ${pins} from row ${it.rowLabels[row]}`)
  );
}

/** What the marks on a board mean. @param {Board | null} it */
export function legend(it) {
  const used = Object.entries(MARK_NAMES).filter(([mark]) =>
    it?.marks.some(([, used]) => used === mark && !(it.groups && mark === "idea")),
  );
  const groups =
    it?.groups?.flat().some(([, isPaired]) => !isPaired) &&
    h("span", { "data-means": "odd" }, "A group that has no partner");
  const marks = used.map(([mark, name]) => h("span", { "data-means": mark }, name));
  return (marks.length > 0 || groups) && h("p.legend", { "aria-hidden": "true" }, marks, groups);
}

// A finger's light stays until the next press, since the finger hides what it touches.
addEventListener("pointerdown", ({ target }) => {
  if (target instanceof Element && !target.closest(".pointer")) light(null);
});
