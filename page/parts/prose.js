// Sentences that point at the board: a square's name lights the square, and a line is played.

import { swatch } from "../board/piece.js";
import { isPlayingThis, playLine } from "../board/player.js";
import { light } from "../board/stage.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";

/** How many of a line's moves stand for it. The board shows the rest. */
const NAMED = 3;

/** @type {(tone: Tone, text: Paragraph[], board: Board | null) => Sketch[]} */
export function paragraphs(tone, text, board) {
  // Nim's groups are what its tables would say.
  const shown = text.filter((it) => !(it.isTable && board?.groups));
  return shown.map(({ isTable, spans }) =>
    h(
      `${isTable ? "pre" : "p"}.${tone}`,
      {},
      spans.map(([words, pointer]) => span(words, pointer, board)),
    ),
  );
}

/** @type {(words: string, pointer: Pointer | null, board: Board | null) => Leaf} */
function span(words, pointer, board) {
  if (!pointer || !board) return words;
  if (pointer.kind === "place") return place(words, [pointer.row, pointer.column]);
  const { line, made } = pointer;
  const [only, second] = line.steps;
  if (second || !only?.at) return lineChip(line, made, board, words);
  // One move from this very board is a place too. From any other, it has to be played to be seen.
  return `${line.from}` === `${board.rows}`
    ? place(words, only.at.split(",").map(Number))
    : lineChip(line, 0, board, words);
}

/** The outer element is a finger wide, and takes no more room in the line than its words.
 * @type {(words: string, where: (number | null)[]) => Sketch} */
function place(words, where) {
  /** @type {Properties} */
  const wiring = {
    onpointerenter: () => light(where),
    onpointerleave: ({ pointerType }) => pointerType === "mouse" && light(null),
  };
  return h("span.pointer", wiring, h("span", {}, words));
}

/** @type {(line: Line, made: number, board: Board, label: string) => Sketch} */
export function lineChip(line, made, { sides, layout }, label) {
  // Nim's moves have long names.
  const end = made + (layout === "pins" ? 1 : NAMED);
  const moves = line.steps
    .slice(made, end)
    .map((it) => h("span", {}, layout !== "pins" && swatch(sides[it.side]), it.name));
  const wiring = {
    role: "button",
    tabindex: 0,
    "aria-pressed": String(isPlayingThis(line)),
    onclick: () => playLine(line),
  };
  const rest = line.steps.length > end && "…";
  const chip = h("span", { "aria-hidden": "true" }, icon("play"), moves, rest);
  return h("span.line", wiring, chip, h("i.unseen", {}, `Play on the board: ${label}`));
}

/** The coach's latest words. A verdict and the reason that follows it are one remark.
 * @param {Frame} frame */
export function remarks({ remarks: [first, ...others], board }) {
  if (!first) return [];
  /** @param {Remark} remark */
  const said = ({ heading, text }) => [h("strong", {}, heading), paragraphs("plain", text, board)];
  const later = others.flatMap((it) =>
    first.text.length ? said(it).flat() : paragraphs("plain", it.text, board),
  );
  return [h(`div.remark.${first.tone}`, {}, ...said(first), later)];
}
