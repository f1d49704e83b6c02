// The blocks of a screen's words, its players and its moves.

import { piece } from "./board.js";
import { graph, series } from "./charts.js";
import { clock } from "./clocks.js";
import { h } from "./dom.js";
import { form } from "./form.js";
import { act } from "./link.js";
import { list } from "./list.js";
import { paragraphs } from "./prose.js";

/** @type {(all: Block[], frame: Frame) => Sketch[]} */
export const blocks = (all, frame) => all.flatMap((it) => block(it, frame));

/** @type {(it: Block, frame: Frame) => Sketch | Sketch[]} */
function block({ kind, of }, frame) {
  switch (kind) {
    case "heading":
      return heading(...of);
    case "text":
      return paragraphs(...of);
    case "table":
      return table(of, frame);
    case "list":
      return list(of, frame);
    case "form":
      return form(of);
    case "graph":
      return graph(of);
    case "plot":
      return series(of);
  }
}

/** @type {(title: string, note: string) => Sketch} */
export const heading = (title, note) =>
  h("h2.heading", {}, title, note && h("small", {}, ` ${note}`));

/** A cell that names a legal move makes it. @type {(rows: string[][], frame: Frame) => Sketch} */
function table([names = [], ...rows], { board }) {
  /** @param {string} text */
  const cell = (text) => {
    const move = board?.takesMove && board.moves.find((it) => it.name === text.trim());
    const wiring = { type: "button", onclick: () => act({ move: text }) };
    return h("td", {}, move ? h("button.link", wiring, text) : text);
  };
  const name = (/** @type {string} */ it) => (it ? h("th", { scope: "col" }, it) : h("td"));
  const head = h("thead", {}, h("tr", {}, names.map(name)));
  const body = rows.map((cells) => h("tr", {}, cells.map(cell)));
  return h("div.table", { tabindex: 0 }, h("table", {}, head, h("tbody", {}, body)));
}

/** @type {(seats: Seat[], frame: Frame) => Sketch} */
export function players(seats, { board, busy }) {
  // A clock runs while its side's move is awaited, from a person or from a search.
  const isAwaited = Boolean(busy || board?.takesMove);
  /** @type {(seat: Seat, index: number) => Sketch} */
  const player = ({ who, isToMove, clock: left, score, accuracy }, index) => {
    const side = board?.sides[index];
    const figures = [accuracy, score].map((it) => it !== null && h("span", {}, `${it} `));
    return h(
      "div.player",
      { "data-turn": isToMove },
      piece(side),
      h("span.who", {}, h("strong", {}, side?.name), " ", h("bdi.quiet", {}, who)),
      h("span.figures", {}, figures),
      left !== null && clock(left, isToMove && isAwaited),
    );
  };
  return h("div.players", {}, seats.map(player));
}

/** @type {(it: Moves, canPick: boolean) => Sketch[]} */
export function moves({ note, steps, current }, canPick) {
  /** @param {Numbered} step */
  const move = ({ number, side, name, fault }) => {
    const place = { "data-side": side, "aria-current": number === current && "step" };
    const words = [
      h("span.number", {}, number ? `${number}. ` : ""),
      name,
      fault && h(`b.${fault.tone}`, { title: fault.name }, fault.mark),
    ];
    if (!canPick || !number) return h("span.move", place, words);
    const pick = { type: "button", tabindex: -1, onclick: () => act({ pick: number }) };
    return h("button.move", { ...place, ...pick }, words);
  };
  const all = steps.length ? steps.map(move) : h("p.quiet", {}, "None yet.");
  return [
    heading("Moves", note),
    h("div.moves", { tabindex: 0, role: "group", "aria-label": "Moves" }, all),
  ];
}
