// Past games, and the results against each level.

import { button, h } from "../core/dom.js";
import { linkTo } from "../core/trail.js";
import { act } from "../link.js";
import { endsBar } from "../parts/explorer.js";
import { list } from "../parts/list.js";
import { offerButton, offerOf } from "../parts/offers.js";

/** @type {[string, string][]} */
const ENDS = [
  ["won", "won"],
  ["drawn", "drawn"],
  ["lost", "lost"],
];

/** @type {(screen: ScreenOf<"history">, frame: Frame) => Sketch} */
export function history({ games, others: [newer, older], results }, frame) {
  const undo = offerOf(frame, "undo");
  const isFresh = undo?.role === "primary";
  /** @type {(label: string, number: number) => Sketch} */
  const turn = (label, number) =>
    button(
      ".button",
      () => {
        act({ point: number });
        scrollTo(0, 0);
      },
      {},
      label,
    );
  const buttons = [
    newer > 0 && turn("Newer games", newer),
    older > 0 && turn("Older games", newer + games.length + 1),
    undo?.isOpen && !isFresh && offerButton(".button", undo, "Bring back a deleted game"),
  ];
  const none = h(
    "div.empty",
    {},
    h("p", {}, "No games have been played yet."),
    h("a.button.primary", linkTo("/"), "Choose a game"),
  );
  return h(
    "div.sheet",
    { "data-aside": results.length > 0 },
    results.length > 0 &&
      h("section.card.stack.aside", {}, h("h2.heading", {}, "Your results"), standings(results)),
    h(
      "section.card",
      { "aria-label": "Games" },
      games.length ? list({ columns: [], items: games }, frame, newer) : none,
    ),
    h("div.buttons", {}, buttons),
    isFresh && h("div.foot", {}, offerButton(".button.primary", undo, "Undo the deletion")),
  );
}

/** @param {Standing[]} results */
function standings(results) {
  return results.map(({ game, level, ends, assisted }, index) => {
    const counts = [
      ...ends.map((count, end) => count > 0 && `${count} ${ENDS[end]?.[0]}`),
      assisted > 0 && `${assisted} assisted`,
    ];
    return [
      game !== results[index - 1]?.game && h("h3.eyebrow", {}, game),
      h(
        "div.standing",
        {},
        h("strong", {}, `Level ${level} `),
        endsBar(ends, ENDS, () => ""),
        h("span.quiet", {}, counts.filter(Boolean).join(", ")),
      ),
    ];
  });
}
