// A small board as a drawing, of a few paths however many cells it has.

import { h } from "../core/dom.js";

/** @typedef {(x: number, y: number) => string} Shape A path around the middle of a cell. */

/** A stroke with round ends makes a disk of it. @type {Shape} */
const dot = (x, y) => `M${x} ${y}h.001`;
/** @type {Record<string, Shape>} */
const SIGNS = {
  X: (x, y) => `M${x - 0.23} ${y - 0.23}l.46 .46m0 -.46l-.46 .46`,
  O: (x, y) => `M${x} ${y - 0.26}a.26 .26 0 1 0 .001 0`,
};

/** @param {Picture | null} it */
export function picture(it) {
  if (!it) return null;
  const { rows, sides } = it;
  const { layout } = sides[0];
  // Pins are taller than they are wide.
  const pitch = layout === "pins" ? 1.3 : 1;
  const [width, height] = [Math.max(1, ...rows.map((row) => row.length)), rows.length * pitch];
  /** @type {(letter: string, shape: Shape) => string} */
  const all = (letter, shape) =>
    rows
      .flatMap((row, y) =>
        [...row.toLowerCase()].map((cell, x) =>
          cell === letter ? shape(x + 0.5, (y + 0.5) * pitch) : "",
        ),
      )
      .join("");
  /** @type {(count: number, line: (at: number) => string) => string} */
  const between = (count, line) =>
    Array.from({ length: count - 1 }, (_, index) => line(index + 1)).join("");
  const lines =
    between(width, (x) => `M${x} 0v${height}`) + between(height, (y) => `M0 ${y}h${width}`);
  const pieces = sides.map((side, index) =>
    h("path.pieces", { "data-hue": side.hue, d: all("ab".charAt(index), SIGNS[side.name] ?? dot) }),
  );
  const paths = {
    disks: [h("path.lines", { d: lines }), pieces],
    drop: [h("path.holes", { d: all(".", dot) }), pieces],
    marks: [h("path.lines", { d: lines }), pieces],
    pins: [
      h("path.stems", { d: all("o", (x, y) => `M${x} ${y}v.42`) }),
      h("path.heads", { d: all("o", (x, y) => dot(x, y - 0.18)) }),
    ],
  }[layout];
  const size = Math.max(width, height, 3) * (layout === "disks" ? 1.04 : 1.14);
  const viewBox = `${(width - size) / 2} ${(height - size) / 2} ${size} ${size}`;
  return h(`svg.picture.${layout}`, { viewBox, "aria-hidden": "true" }, paths?.flat());
}
