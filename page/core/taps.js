// A press is meant for what was on screen when it began, and a double tap counts once.

/** A press that is this soon after the last click, and this near to it, is its echo. */
const ECHO_MS = 500;
const ECHO_PX = 28;
/** These may be pressed again and again. */
const REPEATS = "[data-repeats], textarea, summary";

let scene = "";
/** @type {{scene: string, isEcho: boolean} | null} */
let press = null;
/** @type {{time: number, x: number, y: number, repeats: Element | null} | null} */
let last = null;

/** Notes what is on screen, as far as it gives a press its meaning. @param {Frame} frame */
export function setScene({ visit, board, screen }) {
  scene = `${visit} ${board?.rows} ${"heading" in screen && screen.heading} ${"ending" in screen && Boolean(screen.ending)}`;
}

/** @param {Event} event */
const repeating = ({ target }) => (target instanceof Element ? target.closest(REPEATS) : null);

/** @param {PointerEvent} event */
function begin(event) {
  const isClose =
    last !== null &&
    event.timeStamp - last.time < ECHO_MS &&
    Math.hypot(event.clientX - last.x, event.clientY - last.y) < ECHO_PX;
  const isAgain = Boolean(last?.repeats) && repeating(event) === last?.repeats;
  press = { scene, isEcho: isClose && !isAgain };
}

/** @param {MouseEvent} event */
function end(event) {
  // A key and a screen reader click without a press.
  if (event.detail === 0 || !press) return;
  const repeats = repeating(event);
  if (press.isEcho || (press.scene !== scene && !repeats)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    last = { time: event.timeStamp, x: event.clientX, y: event.clientY, repeats };
  }
  press = null;
}

addEventListener("pointerdown", begin, true);
addEventListener("click", end, true);
// Nor may an echo move the focus, or open a keyboard.
addEventListener("mousedown", (event) => press?.isEcho && event.preventDefault(), true);
