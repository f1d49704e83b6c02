// The course of a reviewed game. A touch on it leads to that move.

import { swatch } from "../board/piece.js";
import { h } from "../core/dom.js";
import { act } from "../link.js";

/** How far up or down the largest lead reaches, in hundredths of the height. */
const REACH = 42;
const SNAP_PX = 10;

/** @param {Graph} graph */
export function graph({ sides, heights, faults, turningPoint, current }) {
  const last = Math.max(1, heights.length - 1);
  const x = (/** @type {number} */ move) => (100 * move) / last;
  const y = (/** @type {number} */ move) => 50 - REACH * (heights[move] ?? 0);
  const line = heights.map((_, move) => `${x(move)},${y(move)}`).join(" ");
  /** Each side's area is the same shape, seen through a window on its half. @param {number} side */
  const half = (side) =>
    h(
      "svg.half",
      {
        viewBox: `0 ${50 * side} 100 50`,
        preserveAspectRatio: "none",
        "data-hue": sides[side]?.hue,
      },
      h("path", { d: `M0,50 ${line} 100,50z` }),
    );
  /** @type {(fault: Fault | null, index: number) => Sketch | null} */
  const dot = (fault, index) =>
    fault &&
    h(`span.dot.${fault.tone}`, {
      title: `Move ${index + 1}: ${fault.name}`,
      "data-turning": index + 1 === turningPoint,
      "--x": `${x(index + 1)}%`,
      "--y": `${y(index + 1)}%`,
    });
  /** @param {MouseEvent} event */
  const onclick = ({ currentTarget, clientX }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const touched = ((clientX - left) / width) * last;
    // A finger is several moves wide, and most likely means a mistake that it covers.
    const near = faults.flatMap((it, index) => (it && it.tone !== "notable" ? index + 1 : []));
    const nearest =
      near.toSorted((one, other) => Math.abs(one - touched) - Math.abs(other - touched))[0] ?? 0;
    const isCovered = nearest > 0 && (Math.abs(nearest - touched) * width) / last < SNAP_PX;
    act({ pick: isCovered ? nearest : Math.min(last, Math.max(1, Math.round(touched))) });
  };
  const turn = turningPoint ? ` The game turned at move ${turningPoint}.` : "";
  return h(
    "div.graph",
    { role: "img", "aria-label": `A graph of who was ahead after each move.${turn}` },
    h("div.key", {}, sides.map(swatch)),
    h(
      "div.plot",
      { onclick, "data-repeats": true },
      half(0),
      half(1),
      h("span.now", { "--x": `${x(current)}%` }),
      faults.map(dot),
    ),
  );
}
