// All of the page beyond the menu. It is fetched once that is drawn, or when it is first needed.

import { followDemo } from "./board/player.js";
import { h, make, part } from "./core/dom.js";
import { acceptFiles } from "./core/files.js";
import { takeKeys } from "./core/keys.js";
import { soundOut } from "./core/sounds.js";
import { speak } from "./core/speech.js";
import { blankClocks, runClocks, runningClock } from "./parts/clocks.js";
import { keepInSight } from "./parts/table.js";
import { analysis } from "./screens/analysis.js";
import { course } from "./screens/course.js";
import { editor } from "./screens/editor.js";
import { exercise } from "./screens/exercise.js";
import { exporting } from "./screens/export.js";
import { history } from "./screens/history.js";
import { newGame } from "./screens/new-game.js";
import { plain } from "./screens/plain.js";
import { play } from "./screens/play.js";
import { review } from "./screens/review.js";
import { closeDialog } from "./shell/dialogs.js";

export { saveFile } from "./core/files.js";

const STYLES = ["controls", "dialogs", "board", "table", "words", "charts", "pages"];

/** @type {Promise<unknown> | undefined} */
let started;

/** Listens for keys and files, and waits for the style sheets. @param {() => Frame | null} shown */
export function start(shown) {
  if (!started) {
    takeKeys(shown);
    acceptFiles(() => shown()?.tab.hasHome ?? false);
    started = Promise.all(STYLES.map(loadStyle));
  }
  return started;
}

/** @param {string} name */
function loadStyle(name) {
  const href = new URL(`styles/${name}.css`, import.meta.url);
  return new Promise((onload, onerror) => {
    document.head.append(make(h("link", { rel: "stylesheet", href, onload, onerror })));
  });
}

/** @type {(frame: Frame) => Child} */
export function draw(frame) {
  const { screen } = frame;
  switch (screen.kind) {
    case "home":
      return null;
    case "newGame":
      return newGame(screen, frame);
    case "play":
      return play(screen, frame);
    case "review":
      return review(screen, frame);
    case "exercise":
      return exercise(screen, frame);
    case "course":
      return course(screen, frame);
    case "analysis":
      return analysis(screen, frame);
    case "editor":
      return editor(screen, frame);
    case "history":
      return history(screen, frame);
    case "export":
      return exporting(screen);
    case "page":
      return plain(screen, frame);
  }
}

/** What a new frame sets off. `was` is the one before it, if that was of the same screen.
 * @type {(frame: Frame, was: Frame | null) => void} */
export function hear(frame, was) {
  if (!was) closeDialog();
  followDemo(frame.board, was?.board);
  speak(frame);
  if (was) soundOut(frame, was);
}

/** @param {boolean} hadFocus */
export function afterDrawing(hadFocus) {
  // The button that was pressed may have gone, and a keyboard would have to start from the top.
  if (hadFocus && document.activeElement === document.body) {
    const words = document.querySelector(".words");
    (words instanceof HTMLElement ? words : part("title")).focus({ preventScroll: true });
  }
  keepInSight();
  runClocks();
}

export const isTimed = () => Boolean(runningClock());

/** Returns what is to be said of a running clock. @type {(isFinal: boolean, hasFriend: boolean) => string} */
export function loseTouch(isFinal, hasFriend) {
  closeDialog();
  if (!isTimed()) return "";
  if (isFinal || !hasFriend) blankClocks();
  if (isFinal) return "";
  return hasFriend
    ? " The clock runs on meanwhile, and your friend may still move."
    : " Your clock stops within a few seconds, until the page is back.";
}
