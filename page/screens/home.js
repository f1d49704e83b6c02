// The menu: what the person was doing, a tap to each game, and then all else in its groups.

import { picture } from "../board/picture.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { linkTo } from "../core/trail.js";
import { abilities } from "../host.js";
import { cardContents } from "../parts/card.js";

/** @param {ScreenOf<"home">} screen */
export function home({ list, addresses, games, suggestions }) {
  const entries = list.items.map((item, index) => ({ ...item, address: addresses[index] ?? "/" }));
  const others = entries.slice(games.length);
  const groups = [...new Set(others.map((it) => it.group))];

  /** @type {(it: Tile, index: number) => Sketch} */
  const game = ({ card, address }, index) => {
    const { address: form = "/", key } = entries[index] ?? {};
    const change = {
      ...linkTo(form),
      "aria-label": `${card.note}: change the terms of ${card.title}`,
      "aria-keyshortcuts": key,
    };
    return h(
      "div.game.card",
      {},
      h(
        "a.start",
        { ...linkTo(address), "aria-label": `Play ${card.title}` },
        picture(card.picture),
        h("strong", {}, card.title),
      ),
      h("a.terms", change, h("span", {}, card.note), icon("terms")),
    );
  };
  /** @param {(typeof entries)[number]} entry */
  const row = ({ cells: [name = ""], about, key, address }) =>
    link({ ...linkTo(address), "aria-keyshortcuts": key }, address.slice(1), name, about);
  /** @param {Suggestion} it */
  const suggestion = ({ heading, card, address }) =>
    h("a.entry.card", linkTo(address), ...cardContents(card, heading), icon("next"));

  const backup = link(
    linkTo("/backup"),
    "export",
    "Backup",
    "Keep your games safe, or move them to another device.",
  );
  const friend = link(
    { href: "/friend" },
    "friend",
    "Play a friend",
    "Show them a link, and they join from their own device.",
  );
  return h(
    "div.home",
    {},
    h("section.suggestions", { "aria-label": "Up next" }, suggestions.map(suggestion)),
    h(
      "section",
      {},
      h("h2", {}, "Play"),
      h("div.games", {}, games.map(game)),
      abilities.friends && h("div.friend.card", {}, friend),
    ),
    h(
      "div.groups",
      {},
      groups.map((group, index) =>
        h(
          "section",
          {},
          h("h2", {}, group),
          h(
            "div.card",
            {},
            others.filter((it) => it.group === group).map(row),
            index === groups.length - 1 && backup,
          ),
        ),
      ),
    ),
  );
}

/** @type {(wiring: Properties, picture: string, name: string, about: string) => Sketch} */
const link = (wiring, picture, name, about) =>
  h(
    "a.entry",
    wiring,
    h("span.emblem", {}, icon(picture)),
    h("span.about", {}, h("strong", {}, name, " "), h("span.quiet", {}, about)),
  );
