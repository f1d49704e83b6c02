// The link and the QR code that a friend joins by.

import { button, h } from "../core/dom.js";
import { copy } from "../core/files.js";
import { icon } from "../core/icons.js";

/** The blank squares that a scanner needs around a code. */
const MARGIN = 4;

/** @param {Invitation} invitation */
export function invitation({ link, code, reaches, others }) {
  const squares = code.flatMap((row, y) =>
    [...row].map((it, x) => (it === "#" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const size = code.length + 2 * MARGIN;
  const viewBox = `${-MARGIN} ${-MARGIN} ${size} ${size}`;
  const picture = { viewBox, role: "img", "aria-label": "The link as a QR code" };
  const lan = [
    "To let another device join, start the server with ",
    h("code", {}, "games web --lan"),
    ".",
  ];
  return h(
    "div.invitation.card.stack",
    {},
    h("h2.heading", {}, "Invite your friend"),
    reaches
      ? [
          h("p.quiet", {}, "They scan this code, or open the link, on the same network as you."),
          h("svg.code", picture, h("path", { d: squares.join("") })),
        ]
      : h("p", {}, "This link works only in a browser on this computer. ", lan),
    h("code.address", {}, link),
    button(".button", () => copy(link), {}, icon("copy"), "Copy the link"),
    others.length > 0 && h("p.quiet", {}, "If it doesn't open, they can try these:"),
    others.map((it) => h("code.address", {}, it)),
  );
}
