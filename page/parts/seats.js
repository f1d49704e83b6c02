// The two sides: each in a row of its own in a game, and both in one line elsewhere.

import { swatch } from "../board/piece.js";
import { isPlaying } from "../board/player.js";
import { capital, h } from "../core/dom.js";
import { clock } from "./clocks.js";

/** A name that says more than the side's own. @param {Seat} seat */
const nameOf = ({ who }) =>
  who === "person" ? "" : /^(you|level \d+|your friend|opponent)$/.test(who) ? capital(who) : who;

/** @type {(seat: Seat, side: Colors | undefined) => Sketch} */
export function seatRow(seat, side) {
  const name = nameOf(seat);
  return h(
    "div.seat",
    { "data-turn": seat.isToMove },
    swatch(side),
    h(
      "span.who",
      {},
      h("strong", {}, h("bdi", {}, name || side?.name)),
      " ",
      name && h("span.quiet", {}, side?.name, " "),
    ),
    seat.score !== null && h("span.score", {}, `${seat.score} `),
    clock(seat),
  );
}

/** Who has how many, and a bar for who is ahead. @type {(seats: Seat[], board: Board | null) => Sketch} */
export function scoreline(seats, board) {
  /** @type {(seat: Seat, index: number) => Sketch} */
  const side = (seat, index) =>
    h(
      "span.side",
      { "data-turn": seat.isToMove },
      swatch(board?.sides[index]),
      h("bdi.who", {}, nameOf(seat) || board?.sides[index]?.name, " "),
      seat.score !== null && h("strong", {}, `${seat.score} `),
    );
  // It isn't that of a line which is being played.
  const lead = isPlaying() ? null : board?.lead;
  const [share = 0.5, words = ""] = lead ?? [];
  // The words stand on the side of whoever is ahead, which has room for them.
  const leader = share >= 0.5 ? 0 : 1;
  const halves = board?.sides.map((it, index) =>
    h("span", { "data-hue": it.hue }, index === leader && words),
  );
  const bar = h("p.lead", { "--share": share, "data-known": Boolean(lead) }, halves);
  return h("div.scoreline", {}, seats.map(side), bar);
}
