// The menu: what to do next, the games, and then all else in its groups.

import { board } from "./board.js";
import { capital, h } from "./dom.js";
import { icon } from "./icons.js";
import { act } from "./link.js";
import { take } from "./offers.js";

/** @typedef {Item & {number: number}} Entry */

/** @param {Entry} entry */
const opens = (entry) => ({ type: "button", onclick: () => act({ pick: entry.number }) });

/** @type {(title: string | undefined, about: string) => Sketch} */
const words = (title, about) =>
  h("span.about", {}, h("strong", {}, title, " "), h("span.quiet", {}, about));

/** @type {(screen: Extract<AnyScreen, {kind: "home"}>, offers: Offer[]) => Sketch} */
export function home({ list, pictures, next, friendWaits }, offers) {
  const entries = list.items.map((item, index) => ({ ...item, number: index + 1 }));
  const games = entries.slice(0, pictures.length);
  const groups = Map.groupBy(entries.slice(games.length), (entry) => entry.group);

  /** @param {Entry} entry */
  const game = (entry) => {
    const picture = pictures[entry.number - 1];
    const plinth = h("span.plinth", { "aria-hidden": "true" }, picture && board(picture));
    return h("button.game", opens(entry), plinth, words(entry.cells[0], entry.about));
  };
  /** @param {Entry} entry */
  const row = (entry) =>
    h("button.entry", opens(entry), words(entry.cells[0], entry.about), icon("next"));
  const friend = friendWaits
    ? words("Back to your friend", "Your game with them is still going on.")
    : words("Play a friend", "Show them a link, and they join from their own device.");
  const go = offers.find((it) => it.role === "primary");

  return h(
    "div.home",
    {},
    next && go ? nextStep(next, go) : welcome,
    h(
      "section",
      {},
      h("h2", {}, games[0]?.group),
      h("div.games", {}, games.map(game)),
      h("a.entry.friend", { href: "/friend" }, icon("friend"), friend, icon("next")),
    ),
    h(
      "div.groups",
      {},
      [...groups].map(([group, members]) =>
        h("section", {}, h("h2", {}, group), h("div.card", {}, members.map(row))),
      ),
    ),
  );
}

const welcome = h(
  "section.welcome",
  {},
  h("h2", {}, "What shall we play?"),
  h(
    "p.quiet",
    {},
    "Pick a game. Afterwards the coach shows you where it was won or lost, and why.",
  ),
);

/** @type {(step: NextStep, go: Offer) => Sketch} */
function nextStep({ heading, advice }, go) {
  const about = [h("p.eyebrow", {}, "Up next"), h("h2", {}, heading), h("p.quiet", {}, advice)];
  const wiring = { type: "button", onclick: () => take(go) };
  const button = h("button.button.primary", wiring, capital(go.label), icon("next"));
  return h("section.next.card", {}, h("div.prose", {}, about), button);
}
