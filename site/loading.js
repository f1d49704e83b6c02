// What someone sees who is waiting for the app to arrive.

import { h, make, update } from "./core/dom.js";

const box = /** @type {HTMLElement} */ (make(h("div.loading")));
let share = 0;

function draw() {
  const bar = {
    role: "progressbar",
    "aria-label": "Loading",
    "aria-valuenow": Math.round(100 * share),
    "--share": share,
  };
  const why = "This is needed only once. Afterwards it works offline too.";
  update(box, [
    h("strong", {}, "Getting the games ready…"),
    h("span.meter", bar),
    h("p.quiet", {}, why),
  ]);
}

/** @param {number} part How much of it has come, from 0 to 1. */
export function noteProgress(part) {
  share = part;
  draw();
}

export function showWait() {
  draw();
  document.body.append(box);
}

export const endWait = () => box.remove();
