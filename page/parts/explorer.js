// What was played in a position, and how those games ended.

import { button, h, plural } from "../core/dom.js";
import { act } from "../link.js";
import { control } from "./form.js";
import { offerButton, offerOf } from "./offers.js";

/** A smaller part of a bar has no room for its figure. */
const LEAST_LABELLED = 0.14;

/** A bar in three parts, each with its name. @type {(ends: number[], parts: [name: string, look: string][], label: (count: number, share: number) => string) => Sketch} */
export function endsBar(ends, parts, label) {
  const all = ends.reduce((sum, it) => sum + it, 0);
  const spoken = parts.map(([name], index) => `${name}: ${ends[index]}`).join(", ");
  const pieces = parts.map(([, look], index) => {
    const share = all ? (ends[index] ?? 0) / all : 0;
    return (
      share > 0 &&
      h(
        `span.${look}`,
        { "--share": share },
        share >= LEAST_LABELLED && label(ends[index] ?? 0, share),
      )
    );
  });
  return h("span.ends", { role: "img", "aria-label": spoken }, pieces);
}

/** @type {(it: FigureOf<"explorer">, frame: Frame) => Sketch} */
export function explorer({ fields, games, hasList, moves, legend }, frame) {
  const [first, second] = frame.board?.sides ?? [];
  /** @type {[string, string][]} */
  const parts = [
    [`${first?.name} won`, "dark"],
    ["drawn", "drawn"],
    [`${second?.name} won`, "light"],
  ];
  /** @param {Popular} it */
  const row = ({ mv, opening, outlook, games: count, ends }) =>
    button(
      ".popular",
      () => act({ move: mv }),
      { "data-key": mv },
      h("strong", {}, mv, " "),
      h(
        "span.about",
        {},
        opening && h("span", {}, opening, " "),
        outlook && h("span.quiet", {}, outlook, " "),
      ),
      count > 0 && [
        h("span.count", {}, count.toLocaleString("en"), h("span.unseen", {}, " games. ")),
        endsBar(ends, parts, (_, share) => `${Math.round(100 * share)}%`),
      ],
    );
  const player = offerOf(frame, "player");
  const choose = player && {
    ...player,
    help: "Whose games should count? Leave it empty for everyone's.",
  };
  const buttons = [
    offerButton(".button", choose, player?.text || "Any player"),
    offerButton(".button", offerOf(frame, "games"), plural(games, "game")),
  ];
  const none =
    moves.length === 0 &&
    h("p.quiet", {}, "Neither the book nor any of these games reaches this position.");
  const controls = fields.map((it, index) => control(it, index, { "aria-label": it.label }));
  return h(
    "div.explorer",
    {},
    none,
    moves.map(row),
    hasList && h("div.buttons", {}, buttons),
    controls,
    legend && h("p.quiet", {}, legend),
  );
}
