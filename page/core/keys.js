// The keyboard. Offers have the keys that they have in full screen.

import { moveCursor } from "../board/cursor.js";
import { isPlaying, stopLine } from "../board/player.js";
import { act, send } from "../link.js";
import { take } from "../parts/offers.js";
import { showHelp } from "../shell/help.js";
import { showTyped } from "../shell/notices.js";
import { goBack } from "./trail.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** Off the board, these keys step through a game. @type {Record<string, Role>} */
const STEPS = { ArrowLeft: "stepBack", ArrowRight: "stepOn", "[": "stepBack", "]": "stepOn" };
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
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    // A key that is held would go on to the next screen.
    if (event.repeat && key === "Enter" && !isField(target)) return event.preventDefault();
    if (!frame || !(target instanceof HTMLElement) || target.closest("dialog[open]")) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (isField(target) && (key !== "Enter" || !target.closest(".form"))) return;
    const response =
      typing(key, frame) ?? onBoard(key, target, frame) ?? pressing(key, target, frame);
    if (response) event.preventDefault();
    if (response && (!event.repeat || key in ARROWS || key in STEPS)) response();
    showTyped(typed);
  });
}

/** @param {EventTarget | null} target */
const isField = (target) => target instanceof Element && target.matches("textarea, input, select");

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
function onBoard(key, target, { board }) {
  const arrow = ARROWS[key];
  if (key === "Escape" && isPlaying()) return stopLine;
  if (!target.matches(".cell")) return;
  if (arrow) return () => moveCursor(...arrow);
  if (key === "Escape") return () => target.blur();
  const isLive = board?.takesMove || board?.isDraft || board?.opensLine;
  return isLive && (key === "Enter" || key === " ") ? () => target.click() : undefined;
}

/** @type {(key: string, target: HTMLElement, frame: Frame) => Response} */
function pressing(key, target, frame) {
  const { board, offers, depth, screen } = frame;
  if (key === "Enter" || key === " ") {
    if (target.matches("[role=button]")) return () => target.click();
    if (target.matches("button, a, summary")) return;
  }
  const step = document.querySelector(`[data-role="${STEPS[key]}"]`);
  if (step instanceof HTMLElement) return () => step.click();
  // A screen may have its own way to do what an offer does.
  const own = document.querySelector(
    `main [aria-keyshortcuts="${CSS.escape(key)}"]:not([aria-disabled])`,
  );
  if (own instanceof HTMLElement) return () => own.click();
  const offer =
    offers.find((it) => key === "Enter" && it.role === "onward") ??
    offers.find((it) => it.key === key && it.role !== "aboutChoice");
  if (offer) return () => take(offer);
  const [down] = ARROWS[key] ?? [];
  const scrolls = target.matches(".scroll") && target.scrollHeight > target.clientHeight;
  if (down && (board?.takesMove || board?.isDraft) && !scrolls) return () => moveCursor(0, 0);
  if (down && document.querySelector(".row-link")) return () => moveInList(down, target);
  const address = screen.kind === "home" && screen.suggestions[0]?.address;
  if (key === "Enter" && address) return () => send({ go: address });
  if (key === "Escape" && depth > 1) return goBack;
  return key === "?" ? () => showHelp(frame) : undefined;
}

/** @type {(step: number, from: HTMLElement) => void} */
function moveInList(step, from) {
  const rows = [...document.querySelectorAll(".row-link")];
  const next = rows[rows.includes(from) ? rows.indexOf(from) + step : 0];
  if (next instanceof HTMLElement) next.focus();
}
