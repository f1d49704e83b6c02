// The keyboard's place on a board. Only that cell is a stop of the Tab key.

import { local } from "../core/drawing.js";

const cursor = local({ at: "" });

/** @param {string} at */
export function restCursor(at) {
  cursor.at = at;
}

/** @type {(it: Board, at: string) => boolean} */
export function isTabStop({ rows, moves }, at) {
  const [row = 0, column] = cursor.at.split(",").map(Number);
  if (column !== undefined && rows[row]?.[column]) return at === cursor.at;
  const first = Math.max(0, rows.findIndex(Boolean));
  return at === (moves[0]?.at ?? `${first},${Math.max(0, (rows[first]?.length ?? 0) - 1)}`);
}

/** Moves the focus across the board, or onto it. @type {(down: number, right: number) => void} */
export function moveCursor(down, right) {
  const rows = [...document.querySelectorAll(".board .row")];
  const grid = rows.map((row) => [...row.querySelectorAll(".cell")]).filter((it) => it.length);
  const focused = document.activeElement ?? document.body;
  const row = grid.findIndex((cells) => cells.includes(focused));
  const column = grid[row]?.indexOf(focused) ?? 0;
  const next = row < 0 ? document.querySelector(".cell[tabindex='0']") : grid[row + down];
  const cell = Array.isArray(next) ? next[Math.min(column + right, next.length - 1)] : next;
  if (cell instanceof HTMLElement) cell.focus();
}
