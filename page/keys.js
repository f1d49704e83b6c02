// The keyboard. Offers have the keys that they have in full screen.

import { moveCursor } from "./board.js";
import { showHelp } from "./dialogs.js";
import { act, send } from "./link.js";
import { listOf } from "./list.js";
import { showTyped } from "./notices.js";
import { take } from "./offers.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** Off the board, these keys step through a game too. @type {Record<string, Role>} */
const STEPS = { ArrowLeft: "stepBack", ArrowRight: "stepOn" };
const LONGEST_MOVE = 16;

/** A move that is being typed. */
let typed = "";

/** @param {() => Frame | null} shown */
export function takeKeys(shown) {
  // The arrows belong to a cell only if they led to it.
  addEventListener("click", ({ target, detail }) => {
    if (detail && target instanceof HTMLElement && target.matches(".cell")) target.blur();
  });
  addEventListener("keydown", (event) => {
    const [frame, { target }] = [shown(), event];
    if (!frame || !(target instanceof HTMLElement) || target.closest("dialog[open]")) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (target.matches("textarea, input, select") && key !== "Enter") return;
    const action = typing(key, frame) ?? pressing(key, target, frame);
    if (action) event.preventDefault();
    if (action) action();
    showTyped(typed);
  });
}

/** @typedef {(() => unknown) | undefined} Response What a key does, if it does anything. */

/** @type {(key: string, frame: Frame) => Response} */
function typing(key, { board }) {
  const write = (/** @type {string} */ text) => () => {
    typed = text.slice(0, LONGEST_MOVE);
  };
  if (!board?.takesMove) typed = "";
  else if (/^\d$/.test(key) || (typed && key === " ")) return write(typed + key);
  else if (board.columnLabels.some((label) => label.toLowerCase() === key)) return write(key);
  if (!typed) return;
  if (key === "Backspace") return write(typed.slice(0, -1));
  if (key === "Escape") return write("");
  const move = typed;
  typed = "";
  return key === "Enter" ? () => act({ move }) : undefined;
}

/** @type {(key: string, target: HTMLElement, frame: Frame) => Response} */
function pressing(key, target, frame) {
  const { board, offers, depth, screen } = frame;
  const list = listOf(screen);
  const arrow = ARROWS[key];
  if (key === "Enter" || key === " ") {
    if (target.matches("button, a")) return;
    if (key === " " && screen.kind === "play" && frame.busy) return () => act("hurry");
    if (target.matches(".cell") && (board?.takesMove || board?.isDraft))
      return () => target.click();
  }
  const offer =
    offers.find((it) => key === "Enter" && it.role === "onward") ??
    offers.find((it) => it.key === key);
  const item = list?.items.findIndex((it) => it.key === key) ?? -1;
  if (offer) return () => take(offer);
  const step = offers.find((it) => it.role === STEPS[key]);
  if (step && !target.matches(".cell")) return () => take(step);
  if (item >= 0) return () => act({ pick: item + 1 });
  if (arrow && target.matches(".words, .moves, .table")) return;
  const pointsAtCells = board?.takesMove || board?.isDraft || screen.kind === "play";
  if (arrow && !target.matches(".item *") && (pointsAtCells || target.matches(".cell"))) {
    return () => moveCursor(...arrow);
  }
  if (list && screen.kind === "page") {
    if (arrow?.[0]) return () => choose(list.chosen + arrow[0]);
    if (key === "Enter") return () => act({ pick: list.chosen });
  }
  if (key === "Escape" && depth > 1) return () => send({ depth: depth - 1 });
  return key === "?" ? () => showHelp(frame, list) : undefined;
}

/** @param {number} number */
function choose(number) {
  const row = document.querySelectorAll(".item .cells")[number - 1];
  if (!(row instanceof HTMLElement)) return;
  act({ point: number });
  row.focus();
}
