// The menu: what to do next, the games, and then all else in its groups.

import { board } from "./board.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { act } from "./link.js";
import { take } from "./offers.js";

/** @typedef {Item & {number: number}} Entry */

/** @param {Entry} entry */
const opens = (entry) => ({ type: "button", onclick: () => act({ pick: entry.number }) });

/** @type {(title: string | undefined, about: string) => Sketch} */
const words = (title, about) =>
  h("span.about", {}, h("strong", {}, title, " "), h("span.quiet", {}, about));

/** @param {Frame} frame */
export function home(frame) {
  const list = frame.body.find((it) => it.kind === "list");
  const entries = list?.items.map((item, index) => ({ ...item, number: index + 1 })) ?? [];
  const pictureOf = (/** @type {Entry} */ entry) =>
    frame.menu?.games.find((game) => game.name === entry.cells[0])?.board;
  const games = entries.filter(pictureOf);
  const groups = Map.groupBy(entries.slice(games.length), (entry) => entry.group);

  /** @param {Entry} entry */
  const game = (entry) => {
    const picture = pictureOf(entry);
    const plinth = h("span.plinth", { "aria-hidden": "true" }, picture && board(picture));
    return h("button.game", opens(entry), plinth, words(entry.cells[0], entry.about));
  };
  /** @param {Entry} entry */
  const row = (entry) =>
    h("button.entry", opens(entry), words(entry.cells[0], entry.about), icon("next"));
  const friend = frame.menu?.friendWaits
    ? words("Back to your friend", "Your game with them is still going on.")
    : words("Play a friend", "Show them a link, and they join from their own device.");

  return h(
    "div.home",
    {},
    next(
      frame,
      entries.slice(games.length).find((entry) => entry.number === list?.chosen),
    ),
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

/** What the menu suggests, or a welcome. @type {(frame: Frame, entry?: Entry) => Sketch} */
function next({ header, offers }, entry) {
  const [advice] = header.filter((it) => it.kind === "heading");
  const [go] = offers;
  const step =
    advice && go
      ? { ...advice, wiring: { type: "button", onclick: () => take(go) } }
      : entry && { title: entry.cells[0], note: entry.about, wiring: opens(entry) };
  if (!step) {
    const welcome =
      "Pick a game. Afterwards the coach shows you where it was won or lost, and why.";
    return h("section.welcome", {}, h("h2", {}, "What shall we play?"), h("p.quiet", {}, welcome));
  }
  return h(
    "section.next.card",
    {},
    h(
      "div.prose",
      {},
      h("p.eyebrow", {}, "Up next"),
      h("h2", {}, step.title),
      h("p.quiet", {}, step.note),
    ),
    h("button.button.primary", step.wiring, advice ? "Start" : "Continue", icon("next")),
  );
}
