// The blocks of a screen's words.

import { h } from "../core/dom.js";
import { figure } from "./figures.js";
import { form } from "./form.js";
import { graph } from "./graph.js";
import { list } from "./list.js";
import { paragraphs } from "./prose.js";
import { series } from "./series.js";

/** @type {(all: Block[], frame: Frame) => Sketch[]} */
export const blocks = (all, frame) => all.flatMap((it) => block(it, frame));

/** @type {(it: Block, frame: Frame) => Sketch | Sketch[]} */
function block({ kind, of }, frame) {
  switch (kind) {
    case "heading":
      return heading(...of);
    case "text":
      return paragraphs(...of, frame.board);
    case "table":
      return table(of);
    case "list":
      return list(of, frame);
    case "form":
      return form(of);
    case "graph":
      return graph(of);
    case "plot":
      return series(of);
    case "figure":
      return figure(of.figure, frame);
  }
}

/** @type {(title: string, note?: string) => Sketch} */
export const heading = (title, note) =>
  h("h2.heading", {}, title, note && h("small", {}, ` ${note}`));

/** @param {string[][]} rows */
function table([names = [], ...rows]) {
  const name = (/** @type {string} */ it) => (it ? h("th", { scope: "col" }, it) : h("td"));
  const body = rows.map((cells) =>
    h(
      "tr",
      {},
      cells.map((it) => h("td", {}, it)),
    ),
  );
  return h(
    "table",
    { "data-wide": names.length > 4 },
    h("thead", {}, h("tr", {}, names.map(name))),
    h("tbody", {}, body),
  );
}
