// A list to pick from.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { act } from "./link.js";

/** Of a long list, so many are drawn past the chosen one. */
const AHEAD = 200;

/** @type {(it: List, frame: Frame) => Element} */
export function list({ columns, items, chosen }, frame) {
  // Where other commands may be about the chosen entry, a first click only chooses it.
  const choosesFirst = !frame.board?.takesMove && frame.offers.length > 0;
  const isMenu = columns.length === 0;
  const shown = items.slice(0, (Math.floor(chosen / AHEAD) + 1) * AHEAD + 1);

  /** @type {(item: Item, index: number) => (Element | false)[]} */
  const row = ({ cells, group, about }, index) => {
    const number = index + 1;
    const point = () => number !== chosen && act({ point: number });
    const pick = () => act({ pick: number });
    const main = h(
      "button.cells",
      {
        type: "button",
        "aria-current": number === chosen && "true",
        tabindex: number === Math.max(1, chosen) ? 0 : -1,
        onclick: choosesFirst && number !== chosen ? point : pick,
        onpointerenter: ({ pointerType }) => !choosesFirst && pointerType === "mouse" && point(),
      },
      cells.map((cell) => h("span", {}, `${cell} `)),
      about && isMenu && h("span.about.quiet", {}, about),
    );
    const label = `Open ${cells.join(" ")}`;
    const open = { type: "button", tabindex: -1, "aria-label": label, onclick: pick };
    return [
      Boolean(group) && group !== items[index - 1]?.group && h("h2.eyebrow", {}, group),
      h("div.item", {}, main, h("button.open", open, icon("next"))),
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
