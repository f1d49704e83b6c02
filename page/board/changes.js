// The difference between the position that was drawn last and the one that is drawn now.

import { local } from "../core/drawing.js";

/** @typedef {{kind: "placed" | "flipped" | "removed", letter: string, distance: number}} Change
 * `letter` is what the cell held, and `distance` is from the one piece that arrived. */

const drawn = local({
  rows: /** @type {string[] | null} */ (null),
  changes: /** @type {Map<string, Change>} */ (new Map()),
});

/** @param {string | undefined} letter */
export const isFilled = (letter) => Boolean(letter) && letter !== ".";

/** What has changed, by cell. It stays the same until the rows change again, so that drawing them
 * once more starts no motion anew. @param {string[]} rows */
export function changesTo(rows) {
  if (drawn.rows && `${drawn.rows}` !== `${rows}`) drawn.changes = between(drawn.rows, rows);
  drawn.rows = rows;
  return drawn.changes;
}

/** @type {(before: string[], after: string[]) => Map<string, Change>} */
function between(before, after) {
  /** @type {{row: number, column: number, kind: Change["kind"], letter: string}[]} */
  const found = [];
  for (const [row, letters] of after.entries()) {
    const old = before[row] ?? "";
    for (
      let column = 0;
      old !== letters && column < Math.max(letters.length, old.length);
      column++
    ) {
      const [was, is] = [old.charAt(column).toLowerCase(), letters.charAt(column).toLowerCase()];
      const kind = !isFilled(was) ? "placed" : isFilled(is) ? "flipped" : "removed";
      if (was !== is && (isFilled(was) || isFilled(is)))
        found.push({ row, column, kind, letter: was });
    }
  }
  const [origin, other] = found.filter((it) => it.kind === "placed");
  return new Map(
    found.map(({ row, column, kind, letter }) => {
      const steps = origin && !other ? [row - origin.row, column - origin.column] : [0];
      return [`${row},${column}`, { kind, letter, distance: Math.max(...steps.map(Math.abs)) }];
    }),
  );
}
