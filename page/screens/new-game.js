// Setting a game up: an opponent, a side and a clock, with all else folded away.

import { picture } from "../board/picture.js";
import { swatch } from "../board/piece.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { act } from "../link.js";
import { field, radios } from "../parts/form.js";
import { offerButton, offerOf } from "../parts/offers.js";

/** @type {(screen: ScreenOf<"newGame">, frame: Frame) => Sketch} */
export function newGame({ fields, players, advice, fault }, frame) {
  const { board } = frame;
  const person = players[0]?.value ?? "";
  const own = fields[1]?.value === person && fields[0]?.value !== person ? 1 : 0;
  const opponent = players.find((it) => it.value === fields[1 - own]?.value);
  const isWatching = fields[own]?.value !== person;
  /** @type {(side: number, opponent: string) => void} */
  const seat = (side, opponent) => {
    act({ set: [side, person] });
    act({ set: [1 - side, opponent] });
  };
  const opponents = players.map(({ value, level }) =>
    level === null
      ? { value, contents: icon("friend"), label: "A person on this device" }
      : { value, contents: String(level), label: `Level ${level}` },
  );
  const sides =
    board?.sides.map((it, index) => ({
      value: String(index),
      contents: [it.layout !== "pins" && swatch(it), it.name],
    })) ?? [];
  const all = fields.map(field);
  const isClock = (/** @type {number} */ index) => Boolean(fields[index]?.suggestions.length);
  const name = opponent?.level === null ? "A person" : `Level ${opponent?.level}`;
  return h(
    "div.sheet",
    { "data-aside": true },
    h("div.aside.portrait.optional", {}, board && picture(board)),
    h(
      "div.card.form",
      {},
      h(
        "div.field",
        {},
        h("h2.label", {}, "Your opponent", h("span.quiet", {}, ": a level, or a person")),
        radios(
          "tiles",
          "Your opponent",
          [...opponents.slice(1), ...opponents.slice(0, 1)],
          isWatching ? "" : (opponent?.value ?? ""),
          (it) => seat(own, it),
        ),
        h(
          "p.quiet",
          {},
          isWatching
            ? "The computer plays both sides, and you watch."
            : [h("strong", {}, `${name}. `), opponent?.about],
        ),
        advice && h("p.quiet", {}, advice),
      ),
      h(
        "div.field",
        { hidden: isWatching || opponent?.level === null },
        h("h2.label", {}, "You play"),
        radios("switch", "You play", sides, String(own), (it) =>
          seat(Number(it), opponent?.value ?? person),
        ),
      ),
      all.filter((_, index) => isClock(index)),
      h(
        "details",
        {},
        h("summary", {}, "More options"),
        h("div.form", {}, [
          ...all.slice(2).filter((_, index) => !isClock(index + 2)),
          ...all.slice(0, 2),
        ]),
      ),
    ),
    h(
      "div.foot",
      {},
      h("p.fault", {}, fault),
      offerButton(".button.primary", offerOf(frame, "start"), "Start the game"),
    ),
  );
}
