// A list to pick from. A click opens an entry, and a mouse that rests on one chooses it.

import { showOffers } from "./dialogs.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { act } from "./link.js";
import { take } from "./offers.js";

/** Of a long list, so many are drawn past the chosen one. */
const AHEAD = 200;
/** A mouse that only crosses an entry on its way to a button doesn't choose it. */
const REST_MS = 120;
let resting = 0;

/** The list that a screen has, if it has one. @param {AnyScreen} screen */
export function listOf(screen) {
  if (screen.kind === "home") return screen.list;
  return screen.kind === "page" ? screen.words.find((it) => it.kind === "list")?.of : undefined;
}

/** @type {(it: List, frame: Frame) => Sketch} */
export function list({ columns, items, chosen }, frame) {
  const isMenu = columns.length === 0;
  const shown = items.slice(0, (Math.floor(chosen / AHEAD) + 1) * AHEAD + 1);
  // Whether one is open depends on the entry, so the activity is left to say if it isn't.
  const own = frame.offers.filter((it) => it.role === "aboutChoice");
  const offersFor = (name = "") =>
    own.map((it) => ({
      ...it,
      isOpen: true,
      question: it.asks?.replace("{}", () => name) ?? null,
    }));

  /** @type {(item: Item, index: number) => (Sketch | false)[]} */
  const row = ({ cells, group, about }, index) => {
    const number = index + 1;
    const point = () => number !== chosen && act({ point: number });
    const main = h(
      "button.cells",
      {
        type: "button",
        "aria-current": number === chosen && "true",
        tabindex: number === Math.max(1, chosen) ? 0 : -1,
        onclick: () => {
          clearTimeout(resting);
          act({ pick: number });
        },
        onpointermove: ({ pointerType }) => {
          clearTimeout(resting);
          if (pointerType === "mouse") resting = window.setTimeout(point, REST_MS);
        },
        onpointerleave: () => clearTimeout(resting),
      },
      // A figure needs its column's name wherever the heading is out of sight or hearing.
      cells.map((cell, column) => {
        const name = column > 0 && /^[^\p{L}]+$/u.test(cell) && columns[column];
        return h("span", {}, name && h("span.name.quiet", {}, `${name} `), cell && `${cell} `);
      }),
      about && isMenu && h("span.about.quiet", {}, about),
    );
    const more = {
      type: "button",
      tabindex: -1,
      "aria-label": `More for ${cells.join(" ")}`,
      onclick: () => {
        point();
        showOffers(offersFor(cells[0]), take, cells.join(" · "));
      },
    };
    return [
      Boolean(group) && group !== items[index - 1]?.group && h("h2.eyebrow", {}, group),
      h(
        "div.item",
        {},
        main,
        own.length ? h("button.end", more, icon("more")) : h("span.end", {}, icon("next")),
      ),
    ];
  };
  const more = { type: "button", onclick: () => act({ point: shown.length }) };
  const width = shown.reduce((most, item) => Math.max(most, item.cells.length), columns.length);
  return h(
    `div.list.${isMenu ? "menu" : "columns"}`,
    { "--columns": width },
    !isMenu &&
      h(
        "div.names",
        { "aria-hidden": "true" },
        columns.map((it) => h("span", {}, it)),
      ),
    shown.map(row),
    shown.length < items.length && h("button.link", more, "Show more"),
    !isMenu && h("p.note.quiet", {}, items[chosen - 1]?.about),
  );
}
