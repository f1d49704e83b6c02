// The blocks of a view.

import { piece } from "./board.js";
import { graph, series } from "./charts.js";
import { clock } from "./clocks.js";
import { h } from "./dom.js";
import { form } from "./form.js";
import { act } from "./link.js";
import { list } from "./list.js";

/** @type {(all: Block[], frame: Frame) => Sketch[]} */
export const blocks = (all, frame) => all.flatMap((it) => block(it, frame));

/** @type {(it: Block, frame: Frame) => Sketch | Sketch[]} */
function block(it, frame) {
  switch (it.kind) {
    case "heading":
      return heading(it.title, it.note);
    case "text":
      return paragraphs(it.tone, it.text);
    case "table":
      return table(it.rows, frame);
    case "list":
      return list(it, frame);
    case "form":
      return form(it.fields);
    case "players":
      return players(it.seats, frame);
    case "moves":
      return moves(it, frame);
    case "graph":
      return graph(it);
    case "plot":
      return series(it);
  }
}

/** @type {(title: string, note: string) => Sketch} */
const heading = (title, note) => h("h2.heading", {}, title, note && h("small", {}, ` ${note}`));

/** A line is a paragraph, and indented lines together are a table in fixed type.
 * @type {(tone: string, text: string) => Sketch[]} */
export function paragraphs(tone, text) {
  const parts = text.match(/(?:^ .*\n?)+|^.+/gm) ?? [];
  return parts.map((part) =>
    h(`${part.startsWith(" ") ? "pre" : "p"}.${tone}`, {}, part.trimEnd()),
  );
}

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
export function players(seats, { board }) {
  /** @type {(seat: Seat, index: number) => Sketch} */
  const player = ({ who, isToMove, clock: time, figure }, index) => {
    const side = board?.sides[index];
    const figures = figure
      .trim()
      .split(/\s{2,}/)
      .filter(Boolean);
    return h(
      "div.player",
      { "data-turn": isToMove },
      piece(side),
      h("span.who", {}, h("strong", {}, side?.name), " ", h("bdi.quiet", {}, who)),
      h(
        "span.figures",
        {},
        figures.map((it) => h("span", {}, `${it} `)),
      ),
      time && clock(time),
    );
  };
  return h("div.players", {}, seats.map(player));
}

/** @type {(it: Moves, frame: Frame) => Sketch[]} */
function moves({ note, steps, current }, frame) {
  const canPick = frame.board?.role !== "game";
  /** @param {Step} step */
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
