// The bar at the top: the way back, where the person is, and the ways to everywhere else.

import { button, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { hasSound, switchSound } from "../core/preferences.js";
import { goBack, linkTo } from "../core/trail.js";
import { isGuest } from "../host.js";

/** By the first word of each one's address. */
export const PLACES = {
  learn: "Lessons",
  puzzle: "Puzzles",
  practice: "Practice",
  board: "Analysis",
  history: "History",
};

const LOGO = new URL("../icon.svg", import.meta.url);

/** @type {(label: string, picture: string, onclick: () => void, more?: Properties) => Sketch} */
export const tool = (label, picture, onclick, more = {}) =>
  button(".tool", onclick, { "aria-label": label, title: label, ...more }, icon(picture));

/** @param {Frame | null} frame */
export function bar(frame) {
  const title = frame && frame.screen.kind !== "home" ? frame.title : [];
  const brand = [h("img", { src: LOGO.href, alt: "" }), h("span", {}, "Parlour")];
  const menu = { ...linkTo("/"), "aria-label": "Parlour: the menu" };
  const showMenu = async () => frame && (await import("./menu.js")).showMenu(frame);
  const places = Object.entries(PLACES).map(([word, name]) => h("a", linkTo(`/${word}`), name));
  return [
    isGuest ? h("span.brand", {}, brand) : h("a.brand", menu, brand),
    h("span.way-back", {}, frame && frame.depth > 1 && tool("Back", "back", goBack)),
    h(
      "h1",
      { id: "title", tabindex: -1 },
      title.map((it) => h("span", {}, `${it} `)),
      !title.length && h("span.unseen", {}, "Parlour"),
    ),
    h("nav", { "aria-label": "Places", hidden: isGuest }, places),
    tool("Sound", hasSound() ? "sound" : "silence", switchSound, {
      "aria-pressed": String(hasSound()),
    }),
    tool("Menu", "menu", showMenu, { "aria-haspopup": "dialog" }),
  ];
}

/** A way back to a friend who has been left at the table, or a warning. @param {Frame} frame */
export function banner({ tab, board, screen }) {
  const words = [icon("friend"), "Your friend is waiting. Go back to the game", icon("next")];
  const way = tab.friendWaits && h("a", { href: "/friend" }, words);
  // A board needs the room.
  const isBrief = board && screen.kind !== "home";
  const warning = tab.warning && h("p", {}, isBrief ? "Nothing is being saved." : tab.warning);
  return h("div.banner", { hidden: !way && !warning }, way, warning);
}
