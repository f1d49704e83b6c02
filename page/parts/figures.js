// What is drawn in place of some sentences or a table.

import { picture } from "../board/picture.js";
import { isPlayingThis, playLine } from "../board/player.js";
import { button, capital, h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { act } from "../link.js";
import { explorer } from "./explorer.js";
import { offerButton, offerOf } from "./offers.js";
import { lineChip, paragraphs } from "./prose.js";

/** @type {(it: Figure, frame: Frame) => Sketch | Sketch[]} */
export function figure(it, frame) {
  switch (it.kind) {
    case "moments":
      return h("div.moments", {}, it.moments.map(moment));
    case "takeaway":
      return takeaway(it, frame);
    case "comparison":
      return [
        h("div.comparison", {}, choice("played", it.played), choice("best", it.best)),
        ...paragraphs("plain", it.why, frame.board),
      ];
    case "bestLines":
      return bestLines(it, frame.board);
    case "explorer":
      return explorer(it, frame);
    case "shares":
      return h("div.shares", {}, it.parts.map(share));
  }
}

/** @param {Moment} it */
function moment({ number, title, fault, theme, isTurningPoint, picture: board }) {
  const note = [`Move ${number}`, isTurningPoint && "the turning point", theme]
    .filter(Boolean)
    .join(" · ");
  return button(
    ".entry.moment",
    () => act({ pick: number }),
    {},
    picture(board),
    h("span.about", {}, h("strong", {}, title, " "), h("span.quiet", {}, note, " ")),
    fault && h(`span.grade.${fault.tone}`, {}, capital(fault.name)),
  );
}

/** @type {(it: FigureOf<"takeaway">, frame: Frame) => Sketch} */
function takeaway({ theme, advice, lesson }, frame) {
  const learn = lesson && offerButton(".button", offerOf(frame, "learn"), "Take the lesson");
  return h(
    "div.takeaway",
    {},
    h("p.eyebrow", {}, "To take away"),
    h("h2.heading", {}, theme),
    h("p", {}, advice),
    h(
      "div.across",
      {},
      learn,
      offerButton(".button", offerOf(frame, "puzzles"), "Solve its puzzles"),
    ),
  );
}

/** One of a review's two lines. @type {(mark: "played" | "best", it: Choice) => Sketch} */
function choice(mark, { name, outlook, line }) {
  const looks = {
    "data-means": mark,
    "aria-pressed": String(isPlayingThis(line)),
    disabled: !line,
  };
  const title = h(
    "strong",
    {},
    mark === "best" ? `Better: ${name} ` : `${capital(mark)}: ${name} `,
  );
  return button(
    ".choice",
    () => line && playLine(line),
    looks,
    h("span.about", {}, title, h("span.quiet", {}, outlook)),
    line && icon("play"),
  );
}

/** @type {(it: FigureOf<"bestLines">, board: Board | null) => Sketch} */
function bestLines({ basis, choices }, board) {
  /** @param {Choice} it */
  const row = ({ mv, name, outlook, line }) => {
    const looks = { disabled: !board?.takesMove, "data-key": mv };
    const words = [h("strong", {}, name, " "), h("span.quiet", {}, outlook)];
    const label = line?.steps.map((it) => it.name).join(", ") ?? "";
    return h(
      "div.best-line",
      {},
      button("", () => act({ move: mv }), looks, words),
      line && board && lineChip(line, line.steps.length > 1 ? 1 : 0, board, label),
    );
  };
  return h("div.best-lines", {}, choices.map(row), h("p.quiet", {}, basis));
}

/** @param {[string, number]} part */
function share([name, part]) {
  const figure = h("strong", {}, `${Math.round(100 * part)}%`);
  return h(
    "div",
    {},
    h("span", {}, capital(name), " "),
    h("span.meter", { "--share": part }),
    figure,
  );
}
