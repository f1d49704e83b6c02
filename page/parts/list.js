// A list to pick from. Each entry is a card, with a menu if there are verbs about it.

import { button, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { act } from "../link.js";
import { tool } from "../shell/bar.js";
import { cardContents } from "./card.js";
import { showOffers } from "./offers.js";

/** @type {(item: Item, columns: string[]) => Card} */
function cardOf({ cells: [title = "", ...others], about, card }, columns) {
  const facts = others.flatMap((it, index) =>
    it ? `${columns[index + 1] ?? ""} ${it}`.trim() : [],
  );
  const note = [facts.join(" · "), about].filter(Boolean).join(". ");
  return (
    card ?? {
      title,
      note,
      picture: null,
      badge: ["", ""],
      tone: "plain",
      progress: null,
      isFixed: true,
    }
  );
}

/** `before` is how many entries come before these.
 * @type {(it: Pick<List, "columns" | "items">, frame: Frame, before?: number) => Sketch} */
export function list({ columns, items }, frame, before = 0) {
  const verbs = frame.offers.filter((it) => it.role === "aboutChoice");
  /** @type {(item: Item, index: number) => Leaf[]} */
  const row = (item, index) => {
    const [number, card] = [before + index + 1, cardOf(item, columns)];
    const showVerbs = () => {
      act({ point: number });
      const named = verbs.map((it) => ({
        ...it,
        key: null,
        question: it.asks?.replace("{}", () => card.title) ?? null,
      }));
      showOffers(card.title, named);
    };
    const hasVerbs = verbs.length > 0 && !card.isFixed;
    const main = button(
      ".entry.row-link",
      () => act({ pick: number }),
      { "aria-keyshortcuts": item.key },
      ...cardContents(card),
      !hasVerbs && icon("next"),
    );
    return [
      Boolean(item.group) &&
        item.group !== items[index - 1]?.group &&
        h("h2.eyebrow", {}, item.group),
      h("div.item", {}, main, hasVerbs && tool(`More for ${card.title}`, "more", showVerbs)),
    ];
  };
  return h("div.list", {}, items.map(row));
}
