// Any board, as a grid of cells. It knows no rules: it draws what it is given, moves from one
// position to the next, and says which cell was pointed at or picked.

import { h } from "../core/dom.js";
import { cell } from "./cell.js";
import { changesTo } from "./changes.js";

/** A longer row of pins wraps. */
const MOST_COLUMNS = 20;
/** A larger board shows only the end of each row, and larger moves are typed. */
const MOST_CELLS = 1000;
/** Between groups of pins, in pins. */
const GAP = 0.4;
const LARGEST_ALIGNED = 4;

/**
 * @typedef {object} Extras What is drawn on a board beyond its own marks.
 * @property {Map<string, number>} numbers The order of a line's moves, by cell.
 * @property {(number | null)[] | null} lit A row and a column. A missing one stands for all.
 * @property {string | null} pointed The cell whose move is previewed.
 * @property {((row: number, column: number, event: MouseEvent) => void) | null} pick
 * @property {(at: string | null) => void} point
 */

/** @type {(it: Board, extras: Extras) => Sketch} */
export function board(it, extras) {
  const share = Math.floor(MOST_CELLS / it.rows.length);
  const sizes = groupSizes(it);
  const columns = it.groups
    ? Math.max(...sizes.map((row) => row.reduce((sum, size) => sum + size + GAP, 0)), 1)
    : Math.min(MOST_COLUMNS, share, Math.max(1, ...it.widths));
  const changes = changesTo(it.rows);
  const rows = it.rows.map((letters, row) => {
    const first = Math.max(0, letters.length - share);
    const length = it.groups ? letters.length : Math.min(share, it.widths[row] ?? 0);
    const cells = Array.from({ length }, (_, index) =>
      cell(it, row, first + index, extras, changes),
    );
    const looks = {
      "data-label": it.rowLabels[row],
      "data-count": it.layout === "pins" && String(letters.length),
    };
    // A row with no cell in it would be a fault to a screen reader.
    const empty =
      length === 0 &&
      h("span", { role: "gridcell", "aria-label": `row ${it.rowLabels[row]}, empty` });
    return h(
      "span.row",
      { role: "row", ...looks },
      empty,
      it.groups ? grouped(cells, it.groups[row] ?? [], sizes[row] ?? []) : cells,
    );
  });
  return h(
    `div.board.${it.layout}`,
    {
      role: "grid",
      "aria-label": `${it.game} board`,
      "data-live": Boolean(extras.pick),
      "data-turn": it.takesMove,
      "data-draft": it.isDraft,
      "data-grouped": Boolean(it.groups),
      "--columns": columns,
      "--rows": it.rows.length,
    },
    h("span.cells", { role: "rowgroup" }, rows),
  );
}

/** The sizes of group that each row has a place for. Those of one size stand above each other, unless
 * the gaps would make the pins small. @param {Board} it */
function groupSizes({ groups }) {
  const own = groups?.map((row) => row.map(([size]) => size)) ?? [];
  const all = [...new Set(own.flat())].sort((one, other) => other - one);
  return (all[0] ?? 0) <= LARGEST_ALIGNED ? own.map(() => all) : own;
}

/** @type {(cells: Sketch[], groups: [number, boolean][], sizes: number[]) => Sketch[]} */
function grouped(cells, groups, sizes) {
  const left = [...cells];
  return sizes.map((size) => {
    const group = groups.find((it) => it[0] === size);
    const looks = {
      role: "none",
      "--pins": size,
      "data-size": group && size,
      "data-odd": group && !group[1],
    };
    return h("span.group", looks, group && left.splice(0, size));
  });
}
