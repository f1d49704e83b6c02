// One cell of a board: its piece, what is drawn over that, and its name for a screen reader.

import { h } from "../core/dom.js";
import { isFilled } from "./changes.js";
import { isTabStop, restCursor } from "./cursor.js";
import { piece } from "./piece.js";

/** @type {Record<Mark, string>} */
export const MARK_NAMES = { played: "Played", best: "Best", idea: "Look here" };

/** The legal move that a cell stands for. All the cells of a column stand for the one that lands in it.
 * @type {(it: Board, at: string | null) => Move | undefined} */
export function moveAt({ layout, moves }, at) {
  const column = `,${at?.split(",")[1]}`;
  return moves.find((move) => (layout === "drop" ? move.at.endsWith(column) : move.at === at));
}

/** @type {(it: Board, row: number, column: number, extras: import("./board.js").Extras, changes: Map<string, import("./changes.js").Change>) => Sketch} */
export function cell(it, row, column, { numbers, lit, pointed, pick, point }, changes) {
  const at = `${row},${column}`;
  const [letter, change] = [it.rows[row]?.charAt(column) ?? "", changes.get(at)];
  const sideOf = (/** @type {string} */ held) => it.sides["ab".indexOf(held.toLowerCase())];
  const move = it.moves.find((move) => move.at === at);
  const preview = moveAt(it, pointed);
  const marks = it.marks.filter(([spot]) => spot === at).map(([, mark]) => mark);
  const [, later, side = 0] = it.numbers.find(([spot]) => spot === at) ?? [];
  const number = numbers.get(at) ?? later;
  const isLast = it.last.includes(at);
  const spoken = [
    nameOf(it, row, column),
    isFilled(letter) ? (sideOf(letter)?.name ?? "standing") : "empty",
    pick && move && "a legal move",
    move?.value && `worth ${move.value.badge.join(" ").trim()}, ${move.value.outlook}`,
    number && `move ${number} of the line`,
    isLast && "the last move",
    it.flipped.includes(at) && "just turned",
    ...marks.map((mark) => MARK_NAMES[mark]),
  ];
  // A piece that has gone is drawn once more, to be seen going.
  const leaving =
    change?.kind === "removed" && piece(sideOf(change.letter), { "data-key": "gone" });
  return h(
    "span.cell",
    {
      role: "gridcell",
      tabindex: isTabStop(it, at) ? 0 : -1,
      "aria-label": spoken.filter(Boolean).join(", "),
      "data-at": at,
      "data-label": row === 0 && it.columnLabels[column],
      "data-number": it.layout === "marks" && numberOf(it, row, column),
      "data-filled": isFilled(letter),
      "data-later": Boolean(later),
      "data-change": change?.kind,
      "data-last": isLast,
      "data-win": letter !== letter.toLowerCase(),
      "data-idea": marks.includes("idea"),
      "data-mark": marks.find((mark) => mark !== "idea"),
      "data-move": Boolean(move),
      "data-lit": lit?.every((wanted, axis) => wanted === null || wanted === [row, column][axis]),
      "data-pointed": isPointed(it, row, column, preview?.at ?? pointed),
      "data-flips": preview?.flips.includes(at),
      "--row": row,
      "--distance": change?.distance,
      onclick: (event) => letter && pick?.(row, column, event),
      onpointerenter: ({ pointerType }) => pointerType === "mouse" && point(at),
      onpointerleave: ({ pointerType }) => pointerType === "mouse" && point(null),
      onfocus: ({ target }) => {
        restCursor(at);
        if (target instanceof Element && target.matches(":focus-visible")) point(at);
      },
    },
    h(
      "span.slot",
      {},
      isFilled(letter) ? piece(sideOf(letter)) : later ? piece(it.sides[side]) : leaving,
    ),
    h("span.ghost", {}, move && it.layout !== "pins" && piece(it.sides[it.toMove])),
    overlay(number, move?.value),
  );
}

/** A pin stands for itself and all to its right.
 * @type {(it: Board, row: number, column: number, pointed: string | null) => boolean} */
function isPointed({ layout }, row, column, pointed) {
  const [down, across = 0] = pointed?.split(",").map(Number) ?? [];
  return row === down && (layout === "pins" ? column >= across : column === across);
}

/** @type {(number: number | undefined, value: Value | null | undefined) => Sketch} */
function overlay(number, value) {
  if (number) return h("span.order", { "data-long": number > 9 }, String(number));
  if (!value) return h("span.sign");
  const [figure, detail] = value.badge;
  return h(
    `span.value${value.isBest ? ".top" : ""}`,
    {},
    figure,
    detail && h("small", {}, ` ${detail}`),
  );
}

/** @type {(it: Board, row: number, column: number) => string} */
function nameOf(it, row, column) {
  const [across, down] = [it.columnLabels[column], it.rowLabels[row]];
  if (across && down) return across + down;
  if (across) return `column ${across}, row ${it.rows.length - row}`;
  return down ? `row ${down}, pin ${column + 1}` : `cell ${numberOf(it, row, column)}`;
}

/** Cells without labels are counted in reading order.
 * @type {(it: Board, row: number, column: number) => number} */
const numberOf = (it, row, column) => it.rows.slice(0, row).join("").length + column + 1;
