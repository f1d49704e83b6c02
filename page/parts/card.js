// What stands for a game, a lesson or the like in a list: a picture, two lines, and a badge.

import { picture } from "../board/picture.js";
import { h } from "../core/dom.js";

/** @param {[number, number] | null} progress */
export const meter = (progress) =>
  progress &&
  h("span.meter", {
    role: "img",
    "aria-label": `${progress[0]} of ${progress[1]} done`,
    "--share": progress[0] / progress[1],
  });

/** @type {(card: Card, eyebrow?: string) => Child[]} */
export function cardContents({ title, note, picture: board, badge, tone, progress }, eyebrow) {
  const about = [
    eyebrow && h("span.eyebrow", {}, eyebrow, " "),
    h("strong", {}, h("bdi", {}, title), " "),
    note && h("span.quiet", {}, note, " "),
    meter(progress),
  ];
  return [
    picture(board),
    h("span.about", {}, about),
    badge[0] &&
      h(`span.badge.${tone}`, {}, h("strong", {}, badge[0], " "), h("small", {}, badge[1])),
  ];
}
