// Any board, as a grid of cells. The style sheet makes disks, counters, marks or pins of them.

import { h } from "./dom.js";
import { act } from "./link.js";

/** A longer row of pins wraps. */
const MOST_COLUMNS = 20;
/** A larger board shows only the end of each row, and larger moves are typed. */
const MOST_CELLS = 1000;

/** @type {Record<string, string>} */
const MARK_NAMES = { played: "Played", best: "Best", idea: "Look here" };

/** The cell that Tab leads to. */
let cursor = "";

/** A side's piece, as it is drawn on its board. @param {Colors | undefined} side */
export const piece = (side) =>
  h("span.piece", { "data-hue": side?.hue, "data-shape": shape(side), "aria-hidden": "true" });

/** @param {Colors | undefined} side */
const shape = (side) => (side?.layout === "marks" ? side.name.toLowerCase() : null);

/** @param {Board} it */
export function board(it) {
  const share = Math.floor(MOST_CELLS / it.rows.length);
  const columns = Math.min(MOST_COLUMNS, share, Math.max(1, ...it.widths));
  const { isPicture } = it;
  const longest = isPicture ? columns : share;
  const stop = it.rows[Number(cursor.split(",")[0])]?.[Number(cursor.split(",")[1])]
    ? cursor
    : (it.moves[0]?.at ?? `${it.rows.findIndex(Boolean)},0`);
  const isLive = it.takesMove || it.isDraft || it.opensLine;
  const rows = it.rows.map((letters, row) => {
    const first = Math.max(0, letters.length - longest);
    const length = Math.min(longest, it.widths[row] ?? 0);
    const cells = Array.from({ length }, (_, index) => cell(it, row, first + index, stop, isLive));
    const label = it.rowLabels[row];
    const count = it.layout === "pins" && String(letters.length);
    return h(
      "span.row",
      { role: !isPicture && "row", "data-label": label, "data-count": count },
      cells,
    );
  });
  return h(
    `span.board.${it.layout}`,
    {
      role: isPicture ? "img" : "grid",
      "aria-label": isPicture ? `${it.game}. ${it.description ?? ""}` : `${it.game} board`,
      "data-key": it.layout,
      "data-live": isLive,
      "data-turn": it.takesMove,
      "data-draft": it.isDraft,
      "--columns": columns,
      "--rows": it.rows.length,
    },
    h("span.cells", { role: !isPicture && "rowgroup" }, rows),
  );
}

/** @type {(it: Board, row: number, column: number, stop: string, isLive: boolean) => Sketch} */
function cell(it, row, column, stop, isLive) {
  const at = `${row},${column}`;
  const letter = it.rows[row]?.[column] ?? "";
  const side = it.sides[["a", "b"].indexOf(letter.toLowerCase())];
  const isFilled = letter !== "." && letter !== "";
  const move = it.moves.find((move) => move.at === at);
  // All the cells of a column stand for the move that lands in it.
  const meant = it.layout === "drop" ? it.moves.find((it) => it.at.endsWith(`,${column}`)) : move;
  const marks = it.marks.filter(([spot]) => spot === at).map(([, mark]) => mark);
  const mark = marks.find((it) => it !== "idea");
  const looks = {
    "data-at": at,
    "data-label": row === 0 && it.columnLabels[column],
    "data-number": it.layout === "marks" && numberOf(it, row, column),
    "data-last": it.placed.includes(at) || it.removed.includes(at),
    "data-win": letter !== letter.toLowerCase(),
    "data-idea": marks.includes("idea"),
    "data-mark": mark,
    "data-move": Boolean(move),
    "--row": row,
  };
  const showsGhost = move && it.layout !== "pins";
  const children = [
    h("span.slot", {}, isFilled && piece(side)),
    h("span.ghost", {}, showsGhost && piece(it.sides[it.toMove])),
    move?.value ? h(`span.value${move.isBest ? ".top" : ""}`, {}, move.value) : h("span.sign"),
  ];
  if (it.isPicture) return h("span.cell", looks, children);

  const spoken = [
    cellName(it, row, column),
    isFilled ? (side?.name ?? "standing") : "empty",
    isLive && move && "a legal move",
    move?.value && `worth ${move.value}`,
    looks["data-last"] && "the last move",
    it.flipped.includes(at) && "just turned",
    ...marks.map((it) => MARK_NAMES[it]),
  ];
  return h(
    "span.cell",
    {
      ...looks,
      role: "gridcell",
      tabindex: at === stop ? 0 : -1,
      "aria-label": spoken.filter(Boolean).join(", "),
      onclick: () => isLive && letter && act({ cell: [row, column] }),
      onpointerenter: (event) =>
        event.pointerType === "mouse" && preview(isLive ? meant : undefined),
      onpointerleave: () => preview(undefined),
      onfocus: ({ target }) => {
        cursor = at;
        if (target instanceof Element && target.matches(":focus-visible")) {
          preview(isLive ? meant : undefined);
        }
      },
    },
    children,
  );
}

/** @type {(it: Board, row: number, column: number) => string} */
function cellName(it, row, column) {
  const [across, down] = [it.columnLabels[column], it.rowLabels[row]];
  if (across && down) return across + down;
  if (across) return `column ${across}, row ${it.rows.length - row}`;
  return down ? `row ${down}, pin ${column + 1}` : `cell ${numberOf(it, row, column)}`;
}

/** Cells without labels are counted in reading order.
 * @type {(it: Board, row: number, column: number) => number} */
const numberOf = (it, row, column) => it.rows.slice(0, row).join("").length + column + 1;

/** Shows where a move would land, and what it would turn over. @param {Move | undefined} move */
export function preview(move) {
  for (const cell of document.querySelectorAll(".stage .cell")) {
    const at = cell.getAttribute("data-at") ?? "";
    cell.toggleAttribute("data-pointed", at === move?.at);
    cell.toggleAttribute("data-flips", move?.flips.includes(at) ?? false);
  }
}

/** What the marks on a board mean. @param {Board} it */
export function caption(it) {
  const used = Object.entries(MARK_NAMES).filter(([mark]) =>
    it.marks.some(([, used]) => used === mark),
  );
  return h(
    "p.caption",
    {},
    used.map(([mark, name]) => h("span", { "data-means": mark }, name)),
  );
}

/** Moves the focus across the board, or onto it. @type {(down: number, right: number) => void} */
export function moveCursor(down, right) {
  const grid = [...document.querySelectorAll(".stage .row")].map((row) => [...row.children]);
  const focused = document.activeElement ?? document.body;
  const row = grid.findIndex((cells) => cells.includes(focused));
  const column = grid[row]?.indexOf(focused) ?? 0;
  const next = row < 0 ? document.querySelector(".cell[tabindex='0']") : grid[row + down];
  const cell = Array.isArray(next) ? next[Math.min(column + right, next.length - 1)] : next;
  if (!(cell instanceof HTMLElement)) return;
  document.querySelector(".cell[tabindex='0']")?.setAttribute("tabindex", "-1");
  cell.tabIndex = 0;
  cell.focus();
}
