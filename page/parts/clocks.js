// Clocks count down between frames. Only the server says when a flag has fallen.

import { h } from "../core/dom.js";
import { sound } from "../core/sounds.js";

const LOW_MS = 10_000;
let ticking = 0;

/** `1:05:00`, `4:59`, and under ten seconds `0:07.3`. @param {number} left */
function reading(left) {
  const two = (/** @type {number} */ it) => String(Math.floor(it) % 60).padStart(2, "0");
  const [seconds, minutes] = [left / 1000, Math.floor(left / 60_000)];
  if (left < LOW_MS) return `0:${two(seconds)}.${Math.floor(left / 100) % 10}`;
  if (minutes < 60) return `${minutes}:${two(seconds)}`;
  return `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/** When each seat's time will be up, if its clock runs. A frame may be drawn many times.
 * @type {WeakMap<Seat, number>} */
const ends = new WeakMap();

/** @param {Seat} seat */
export function clock(seat) {
  const { clock: left, isRunning } = seat;
  if (left === null) return null;
  if (!ends.has(seat)) ends.set(seat, performance.now() + left);
  const looks = { "data-ends": isRunning && ends.get(seat), "data-low": left < LOW_MS };
  return h("span.clock", { role: "timer", "data-key": ends.get(seat), ...looks }, reading(left));
}

/** The clock that is running on the page, if one is. */
export const runningClock = () => document.querySelector(".clock[data-ends]");

export function runClocks() {
  clearTimeout(ticking);
  const running = runningClock();
  if (!running) return;
  const left = Math.max(0, Number(running.getAttribute("data-ends")) - performance.now());
  if (left < LOW_MS && !running.hasAttribute("data-low")) sound("hurry");
  running.textContent = reading(left);
  running.toggleAttribute("data-low", left < LOW_MS);
  if (left > 0) ticking = window.setTimeout(runClocks, (left % (left > LOW_MS ? 1000 : 100)) + 1);
}

/** Shows no time until the next frame, since only the server knows where the clocks stand. */
export function blankClocks() {
  clearTimeout(ticking);
  for (const it of document.querySelectorAll(".clock")) {
    it.textContent = "–:––";
    it.removeAttribute("data-ends");
  }
}
