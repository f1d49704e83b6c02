// A series of figures as a curve.

import { capital, h } from "../core/dom.js";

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
