// The course of a reviewed game, and a series of figures.

import { piece } from "./board.js";
import { capital, h } from "./dom.js";
import { act } from "./link.js";

/** How far up or down the largest lead reaches, in hundredths of the height. */
const REACH = 42;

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
    act({ pick: Math.max(0, Math.round(((clientX - left) / width) * last)) });
  };
  const turn = turningPoint ? ` The game turned at move ${turningPoint}.` : "";
  return h(
    "div.graph",
    { role: "img", "aria-label": `A graph of who was ahead after each move.${turn}` },
    h("div.key", {}, sides.map(piece)),
    h(
      "div.plot",
      { onclick },
      half(0),
      half(1),
      h("span.now", { "--x": `${x(current)}%` }),
      faults.map(dot),
    ),
  );
}

/** So few figures each get a dot. */
const FEW_FIGURES = 30;

/** @param {Plot} plot */
export function series({ values, unit, caption }) {
  const low = unit * Math.floor(values.reduce((one, other) => Math.min(one, other)) / unit);
  const most = values.reduce((one, other) => Math.max(one, other));
  const span = unit * Math.max(1, Math.ceil((most - low) / unit));
  const points = values.map((value, index) => [
    (100 * index) / (values.length - 1),
    100 * (1 - (value - low) / span),
  ]);
  const line = `M${points.join(" ")}`;
  const dots = points
    .slice(points.length > FEW_FIGURES ? -1 : 0)
    .map(([x, y]) => h("span.dot", { "--x": `${x}%`, "--y": `${y}%` }));
  const course = `From ${values[0]?.toFixed(0)} to ${values.at(-1)?.toFixed(0)}.`;
  return h(
    "figure.series",
    {},
    h(
      "div.scale",
      { "aria-hidden": "true" },
      [1, 0.5, 0].map((it) => h("span", {}, String(low + it * span))),
    ),
    h(
      "div.curve",
      { role: "img", "aria-label": course },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        h("path.rules", { d: "M0 0h100M0 50h100M0 100h100" }),
        h("path.area", { d: `${line}V100H0z` }),
        h("path", { d: line }),
      ),
      dots,
    ),
    h("figcaption", {}, capital(caption)),
  );
}
