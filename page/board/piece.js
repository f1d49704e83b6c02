// A side's piece, on its board or beside a name. The style sheet gives it its shape and colour.

import { h } from "../core/dom.js";

/** @type {(side: Colors | undefined, more?: Properties) => Sketch} */
export const piece = (side, more = {}) =>
  h("span.piece", {
    "data-hue": side?.hue,
    "data-shape": side?.layout === "marks" && side.name.toLowerCase(),
    "aria-hidden": "true",
    ...more,
  });

/** The same at the size of a letter. @param {Colors | undefined} side */
export const swatch = (side) => h("span.swatch", {}, piece(side));
